import { signal } from "@preact/signals";
import { combatant, fight, isGm, view } from "../../../connection/current";
import type { Pace } from "../../../connection/usePreviews";
import {
  USUAL_LIFT_METRES,
  type Attack,
  type DraftStep,
  type Offer,
  type PlaceInDraft,
  type Point,
  type RaiseTerrain,
  type Verb,
} from "../../../protocol";
import { seatDraft } from "../../../ui/editing/drafts";
import { isWide } from "../../../ui/screen";
import { tab } from "../../../ui/tabs";
import type { Aim, Intent } from "../../../widgets/map/scene";

/** A draft is an action that is being composed. It is kept outside the components, so that an update cannot lose it. */
export interface Draft {
  verb: Exclude<Verb, "charge">;
  /** The best power on offer is used until one is picked. "" means no power, and "step" means the free step. */
  power?: string;
  tokens?: number;
  targets: string[];
  /** The power's usual effect is used until one is picked. */
  effect?: string;
  metres: number;
  point?: Point;
  end?: Point;
  form: "wall" | "circle";
  diameter: number;
  /** These two describe the terrain that is being made. */
  name: string;
  terrain: RaiseTerrain["kind"];
  steal?: string;
  crossing: string[];
  charge?: boolean;
  /** Both records are keyed by the name of the command's field. A text may be the id of a thing that was picked. */
  flags: Partial<Record<string, boolean>>;
  texts: Partial<Record<string, string>>;
  /** These duplicates do not join a pooled attack. All the others do, so that pooling is the default. */
  notJoining: string[];
  /** The action was sent with an approach, from this place, for these tokens and with its objective at this progress. */
  sent?: { from: Point; tokens: number; progress?: number };
}

export const blankDraft = (verb: Draft["verb"]): Draft => ({
  verb,
  targets: [],
  metres: USUAL_LIFT_METRES,
  notJoining: [],
  form: "wall",
  diameter: 10,
  name: "",
  terrain: "solid",
  flags: {},
  texts: {},
  crossing: [],
});

/** Each draft is keyed by the turn, the upkeep or the prompt that it is for. */
export const drafts = seatDraft<Record<string, Draft>>("actions", {});
const KEPT = 8;

export function setDraft(key: string, draft: Draft): void {
  const others = Object.entries(drafts.peek()).filter(([other]) => other !== key);
  drafts.value = Object.fromEntries([...others.slice(-KEPT), [key, draft]]);
}

/** A draft ends with its action, so that none of its options is paid for twice. */
export function dropDraft(key: string): void {
  drafts.value = Object.fromEntries(Object.entries(drafts.peek()).filter(([other]) => other !== key));
}

export const lastAttack = signal<{ character: string; command: Attack } | null>(null);

/** The composer sets this while its draft needs a place, and the fight hands it to the map. */
export const aim = signal<Aim | null>(null);

/** The composer sets this while its draft has targets, so that the map shows what the button would do. */
export const intent = signal<Intent | null>(null);

/** The composer sets this while its draft works on an objective, so that the turn's heading follows that one. */
export const chosenObjective = signal<string | undefined>(undefined);

/** While the draft asks for someone, a tap on one of the `likely` picks them. The `framed` are kept in sight. */
export interface Picking {
  likely: string[];
  framed: string[];
  pick: (id: string) => void;
}
export const picking = signal<Picking | null>(null);

/** The composer is given this while it composes a step of a turn to come. */
export interface OffTurn {
  /** The step is priced at this place, among the team's drafts. */
  place: PlaceInDraft;
  pace: Pace;
  isNextRound: boolean;
  /** The composer is kept out of sight while something else must be decided. */
  isPaused: boolean;
  /** A step that has opened by itself leaves the map alone, until its player taps it. */
  mayAim: boolean;
  /** The card already says why the step cannot be done. */
  isImpossible: boolean;
  /** These steps need no composing, such as a wait. Each is offered among the other verbs. */
  others: { name: string; hint: string; pick: () => void }[];
  put: (step: DraftStep) => void;
}

export interface DraftContext {
  actor: string;
  turn: string | null;
  prompt?: string;
  onMap: boolean;
  offer: Offer;
  /** This is the key of the actor's draft in `drafts`. */
  key: string;
  /** The actor stands here, and its payer has this `reserve`, when the action starts. */
  at?: Point | null;
  reserve?: number | null;
  /** It is a player's turn, in which the teammates' drafts may add to the action. */
  isInTeam?: boolean;
  offTurn?: OffTurn;
}

/** A phone, and the draft's card in any window, keep the targets and the powers behind one button each. */
export const isCompact = ({ offTurn }: DraftContext): boolean => !isWide.value || !!offTurn;

/** A phone keeps the composer mounted under its journal. */
export const isOutOfSight = (): boolean => !isWide.value && tab.value === "log";

export function turnKey(actor: string, turn: string | null): string {
  const { session, scene } = view().campaign;
  return `${turn ?? [session, scene, fight().round].join("/")}:${actor}`;
}

export function contextOf(actor: string, prompt?: string): DraftContext {
  const offer = view().offers[actor] ?? {};
  const turn = offer.act ? fight().turn : null;
  return {
    at: combatant(actor)?.at,
    reserve: combatant(offer.payer ?? actor)?.reserve,
    isInTeam: !!offer.act && !isGm(),
    actor,
    prompt,
    turn,
    offer,
    onMap: !!combatant(actor)?.at,
    key: prompt ?? turnKey(actor, turn),
  };
}

/** While a lesson advises keeping this many tokens, the preselected attack does so. */
export const advisedReserve = signal<number | undefined>(undefined);
