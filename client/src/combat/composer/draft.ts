import { signal } from "@preact/signals";
import type { Attack, Point, PricedCommand, RaiseTerrain, Shape, Verb } from "../../protocol";

/** An action that is being put together. It lives outside the components, so that no update from the table loses it. */
export interface Draft {
  verb: Exclude<Verb, "charge">;
  /** Undefined until one is picked: the best on offer is then used. "" is no power, and "step" the free step. */
  power?: string;
  tokens?: number;
  targets: string[];
  effect: string;
  point?: Point;
  end?: Point;
  form: "wall" | "circle";
  diameter: number;
  name: string;
  terrain: RaiseTerrain["kind"];
  nature: string;
  object?: string;
  steal?: string;
  crossing: string[];
  charge?: boolean;
  near?: boolean;
  half?: boolean;
  lasting?: boolean;
  saveBonus?: boolean;
}

export const blank = (verb: Draft["verb"]): Draft => ({
  verb,
  targets: [],
  effect: "damage",
  form: "wall",
  diameter: 10,
  name: "",
  terrain: "solid",
  nature: "physical",
  crossing: [],
});

/** By the turn, the upkeep or the prompt that each is for. */
export const drafts = signal<Record<string, Draft>>({});
const KEPT = 8;

export function setDraft(key: string, draft: Draft): void {
  const others = Object.entries(drafts.peek()).filter(([other]) => other !== key);
  drafts.value = Object.fromEntries([...others.slice(-KEPT), [key, draft]]);
}

export const aboutToPay = signal(0);
export const lastAttack = signal<{ character: string; command: Attack } | null>(null);

/** What the composer asks of the map: a spot to be picked, and what to draw meanwhile. */
export interface Aim {
  pick: (point: Point) => void;
  from?: Point | null;
  point?: Point;
  shape?: Shape;
  caught: string[];
}
export const aim = signal<Aim | null>(null);

export function shapeOf({ verb, form, point, end, diameter }: Draft): Shape | undefined {
  if (!point || (verb !== "area_attack" && verb !== "raise_terrain")) return undefined;
  return verb === "area_attack" || form === "circle" ? { centre: point, diameter } : end && { start: point, end };
}

export interface Context {
  actor: string;
  turn: string | null;
  prompt?: string;
  onMap: boolean;
}

/** The command that a draft stands for with one power, or null while something is still to be chosen. */
export function commandOf(draft: Draft, power: string, { actor, turn, prompt, onMap }: Context): PricedCommand | null {
  const { verb, targets, effect, point, near, object } = draft;
  const [target, ...also] = targets;
  const name = draft.name.trim();
  const base = { actor, turn, power: power && power !== "step" ? power : null, save_bonus: draft.saveBonus };
  const paid = { ...base, tokens: 0, near };
  switch (verb) {
    case "attack":
      if (!target || (effect === "push" && onMap && !point)) return null;
      return {
        ...paid,
        type: verb,
        target,
        effect,
        to: effect === "push" ? point : null,
        steal: effect === "disarm" ? draft.steal : null,
      };
    case "area_attack":
      if (onMap) return point ? { ...paid, type: verb, effect, centre: point, diameter: draft.diameter } : null;
      return target ? { ...paid, type: verb, effect, targets } : null;
    case "move":
      return onMap && !point
        ? null
        : { ...base, type: verb, to: point, step: power === "step", carry: targets, crossing: draft.crossing };
    case "heal":
    case "give_energy":
      return target ? { ...paid, type: verb, power, target, also } : null;
    case "extend_defence":
      return target ? { ...paid, type: verb, allies: targets, prompt } : null;
    case "raise_terrain":
      if (!name || (onMap && !shapeOf(draft))) return null;
      return {
        ...paid,
        type: verb,
        name,
        kind: draft.terrain,
        nature: draft.nature,
        shape: shapeOf(draft),
        inside: targets,
        sustained: draft.lasting,
      };
    case "clear_terrain":
      return object ? { ...paid, type: verb, terrain: object } : null;
    case "work_on":
      return object ? { ...paid, type: verb, objective: object } : null;
    case "free_action":
      return name ? { ...paid, type: verb, name, targets, half: draft.half, lasting: draft.lasting } : null;
    case "guard":
      return { ...paid, type: verb };
    case "counter":
      return { ...paid, type: verb, power };
    case "become_immune":
      return { ...base, type: verb };
  }
}
