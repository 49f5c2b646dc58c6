import { Flag, Flame, type LucideIcon } from "lucide-preact";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import type { Hazard, Part, Plan, Point } from "../../protocol";
import { Emblem } from "../../ui/Emblem";
import type { Pawn, Scene } from "../../widgets/map/scene";
import { movedTo } from "../combat/scenery/TermsFields";
import { itemName } from "./fieldNames";

export const HEROES = "heroes";
const EDGES: Point[] = [
  [-22, -10],
  [22, 10],
];

/** Parts that have the same name are numbered, so that each card can be matched with its pawn. */
export function partNames(cast: Part[]): string[] {
  const names = cast.map(({ character }) => view().characters[character]?.name ?? "");
  const count = (name: string, end?: number) => names.slice(0, end).filter((each) => each === name).length;
  return names.map((name, index) => (count(name) > 1 ? `${name} ${count(name, index + 1)}` : name));
}

export const waitsForACue = ({ cues = [] }: Plan, cue?: string | null): boolean =>
  !!cue && cues.some(({ key }) => key === cue);

type Group = Omit<Pawn, "at"> & { at?: Point | null };
const counted = (name?: string, count = 1) => (count > 1 ? `${name} ×${count}` : (name ?? ""));
const thing = (Icon: LucideIcon) => (
  <span class="emblem is-neutral" aria-hidden>
    <Icon strokeWidth={2.4} />
  </span>
);

/** The heroes are one pawn, and so is each part of the cast, in its order. Then comes the scenery that has a place. */
export function groupsOf(plan: Plan): Group[] {
  const { heroes_at, cast = [], extras = [], objectives = [] } = plan;
  const names = partNames(cast);
  const placed = [
    ...objectives.map((each) => ({
      id: `objective ${each.key}`,
      name: itemName(each),
      at: each.at,
      face: thing(Flag),
    })),
    ...attackers(plan).map(({ id, attack }) => ({
      id,
      name: itemName(attack),
      at: attack?.area?.centre,
      face: thing(Flame),
    })),
  ].filter(({ at }) => at);
  return [
    { id: HEROES, name: t("side.heroes"), at: heroes_at, face: <Emblem of={{ kind: "hero" }} /> },
    ...cast.map(({ key, character, at, side = "npcs", size, visibility, count, round = 1, cue }, index) => ({
      id: `cast ${key}`,
      name: [
        counted(names[index], count),
        waitsForACue(plan, cue) ? `(${t("add.cue")})` : round > 1 && t("round.short", { round }),
      ]
        .filter(Boolean)
        .join(" "),
      at,
      size,
      foe: side === "npcs",
      hidden: visibility === "hidden",
      face: <Emblem of={view().characters[character]} side={side} />,
    })),
    ...extras.map(({ key, kind, name, count, at, size, face }) => ({
      id: `extra ${key}`,
      name: counted(name.trim() || t(`extra.${kind}`), count),
      at,
      size,
      face: <Emblem of={{ kind, face }} side="neutral" />,
    })),
    ...placed,
  ].map((group) => ({ ...group, notes: [] }));
}

/** An area is placed by itself, unless it goes with the place of its objective. */
const attackers = ({ cues = [], objectives = [] }: Plan) => [
  ...cues.map(({ key, attack }) => ({ id: `cue ${key}`, attack })),
  ...objectives
    .filter(({ at }) => !at)
    .map(({ key, consequence }) => ({ id: `area ${key}`, attack: consequence?.attack })),
];

/** This returns the change that moves the groups with these ids. */
export function moved(plan: Plan, ids: string[], to: (from: Point) => Point): Partial<Plan> {
  const place = (id: string, at?: Point | null) => (at && ids.includes(id) ? to(at) : at);
  const aimed = (id: string, attack?: Hazard | null) =>
    attack?.area && ids.includes(id) ? { ...attack, area: { ...attack.area, centre: to(attack.area.centre) } } : attack;
  return {
    heroes_at: place(HEROES, plan.heroes_at),
    cast: plan.cast?.map((each) => ({ ...each, at: place(`cast ${each.key}`, each.at) })),
    extras: plan.extras?.map((each) => ({ ...each, at: place(`extra ${each.key}`, each.at) })),
    cues: plan.cues?.map((each) => ({ ...each, attack: aimed(`cue ${each.key}`, each.attack) })),
    objectives: plan.objectives?.map((each) => {
      const { key, at, consequence } = each;
      if (at && ids.includes(`objective ${key}`)) return { ...each, ...movedTo(each, to(at)) };
      return {
        ...each,
        consequence: consequence && { ...consequence, attack: aimed(`area ${key}`, consequence.attack) },
      };
    }),
  };
}

const areasOf = ({ cues = [], objectives = [] }: Plan): Scene["actions"] =>
  [...cues, ...objectives.map(({ consequence }) => consequence)].map((owner, index) => ({
    id: `${index}`,
    area: owner?.attack?.area ? [owner.attack.area] : [],
    ends: [],
    paused: false,
  }));

export function planScene(plan: Plan, picked: string): Scene {
  const { terrain = [], strokes = [], background, width_metres = 1 } = plan;
  // The background waits for the plan to be saved, because the server serves an image only once something uses it.
  const saved = Object.values(view().campaign.plans).some(({ content }) => content.background === background);
  return {
    background: background && saved ? { image: background, width_metres } : null,
    fog: { strokes: plan.fog },
    inSight: EDGES,
    pawns: groupsOf(plan).flatMap(({ at, ...group }) =>
      at ? [{ ...group, at, active: group.id === picked, drag: "free" as const }] : [],
    ),
    terrain: terrain.flatMap(({ key, shape, name, kind, rank }) =>
      shape ? [{ id: key ?? "", parts: [shape], name: name || t("plan.unnamed"), kind, rank }] : [],
    ),
    wallThickness: view().table.distances.wall_thickness,
    strokes: strokes.map(({ key, points }) => ({ id: key ?? "", points, byGm: true, erasable: true })),
    rings: [],
    actions: areasOf(plan),
    pings: [],
  };
}
