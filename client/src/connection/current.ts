import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { CharacterView, CombatantView, Command, EncounterView, Entry, Result, View } from "../protocol";
import { promptFirst } from "./promptFirst";
import { isGmRole, seatPlaying } from "./roles";
import { seatsAt, type SavedSeat } from "./seats";
import type { Session } from "./session";

/** This is the session on screen. Components below `TablePage` read it through the functions of this file. */
export const shownSession = signal<Session | null>(null);

/** While this holds a moment of a replay, `view` and `entries` return that moment, so the usual screens draw it. */
export const replayed = signal<{ view: View; entries: Entry[]; images: Record<string, string> } | null>(null);

/** An empty fight stands in for a missing one, because a dialog may still be open when the fight ends. */
const NO_FIGHT: EncounterView = {
  round: 0,
  phase: "actions",
  active: null,
  turn: null,
  order: [],
  acted: [],
  combatants: {},
  stack: [],
  awaiting: [],
  may_step_in: [],
  grace_ends: null,
  last_call: false,
  effects: {},
  terrain: {},
  objectives: {},
  map: null,
};

function present<T>(value: T | null | undefined): T {
  if (!value) throw new Error("read outside its screen");
  return value;
}

/** The view and the journal come reworded. Whatever else the server sends goes through this before it is shown. */
export const reworded = <T>(value: T): T => shownSession.value?.reword.value(value) ?? value;

const latest = computed(() => reworded(replayed.value?.view) ?? shownSession.value?.view.value);
const { isUnpainted, settled } = promptFirst(latest);

const selections = new Map<string, ReadonlySignal<unknown>>();

/**
 * The result is cached under `key`, so that a component which reads it is redrawn only when this part of the view
 * changes.
 */
export function selected<T>(key: string, read: () => T): T {
  // The cache is a frame behind while a prompt is being painted. The reader is redrawn once it has caught up.
  if (isUnpainted.peek() && isUnpainted.value) return read();
  if (!selections.has(key)) selections.set(key, computed(read));
  return selections.get(key)?.value as T;
}

export const session = (): Session => present(shownSession.value);
export const liveView = (): View => present(session().view.value);
/** This is always the latest view, but a reader that shows no prompt is redrawn only once a new prompt is painted. */
export function view(): View {
  void settled.value;
  return present(latest.peek());
}
/** Whatever shows a prompt, or makes room for it, reads this in order to be redrawn at once. */
export const urgentView = (): View => present(latest.value);
export const entries = (): Entry[] => reworded(replayed.value?.entries) ?? session().entries.value;
export const isReplay = (): boolean => selected("replay", () => !!replayed.value);
export const fight = (): EncounterView => view().encounter ?? NO_FIGHT;
export const send = (command: Command): Promise<Result | null> => session().send(command);
export const isBusy = (): boolean => session().busy.value;

const you = () => selected("you", () => view().you);
export const isGm = (): boolean => isGmRole(you().role);
export const isOwner = (): boolean => you().role === "gm";
/** A spectator does not take part, and nor does a GM who is looking at the players' view. */
export const takesPart = (): boolean => !!you().seat && you().role !== "spectator";
export const isActive = (id: string): boolean => selected(`active ${id}`, () => fight().active === id);

export const combatant = (id: string | null | undefined): CombatantView | undefined =>
  selected(`combatant ${id}`, () => view().encounter?.combatants[id ?? ""]);
export const characterOf = (id: string | null | undefined): CharacterView | undefined =>
  selected(`character of ${id}`, () => view().characters[combatant(id)?.character ?? ""]);
export const isHero = (id: string | null | undefined): boolean => characterOf(id)?.kind === "hero";
export const isExtra = (id: string): boolean => ["bystander", "object"].includes(characterOf(id)?.kind ?? "");
export const takesTurns = (id: string): boolean => !isExtra(id) && !combatant(id)?.copy;

const isMySeat = (seat?: string | null) => (seat ? seat === you().seat : isGm());
const seatOf = (id: string | null) => (combatant(id)?.visibility === "hidden" ? null : seatPlaying(characterOf(id)));

/** A combatant is mine if this seat normally plays it. The GM plays everyone who has no player. */
export const isMine = (id: string): boolean => isMySeat(seatOf(id));
export const savedSeat = (): SavedSeat | undefined =>
  seatsAt(session().table).find(({ token }) => token === session().token);
export const isLesson = (): boolean => selected("lesson", () => !!savedSeat()?.lesson);
/** The style in which the computer plays a combatant. The word given for all the opposition overrides its character's. */
export function tacticOf(id: string | null): CharacterView["tactic"] {
  const opposition = view().encounter?.opposition;
  return opposition?.combatants.includes(id ?? "") ? (opposition.tactic ?? undefined) : characterOf(id)?.tactic;
}
/** Players are not told which NPCs the computer plays. In the lesson it plays them all, so the page can tell. */
export const isComputers = (id: string | null): boolean =>
  isLesson() ? !isHero(id) : !!tacticOf(id) && !view().table.computer_paused;
export const isMineToDecide = (id: string): boolean => isMine(id) && !isComputers(id);
export const playsCharacter = (id: string): boolean => isMySeat(seatPlaying(view().characters[id]));

export function playerOf(id: string | null): { name: string; away: boolean } | undefined {
  const seat = seatOf(id) ?? "";
  const player = view().seats[seat];
  if (player?.role !== "player" || isReplay()) return undefined;
  return { name: player.name, away: !session().online.value.includes(seat) };
}

/** This round's order comes first, followed by the combatants who have no turn in it. */
export const everyone = (): string[] => [...new Set([...fight().order, ...Object.keys(fight().combatants)])];

/** A GM's own commands make no sound, because the GM gives most of a fight's and knows what they do. */
export const isOwnAsGm = (entry: Entry | undefined): boolean => isGm() && !isReplay() && entry?.by === you().seat;
