import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { CharacterView, CombatantView, Command, EncounterView, Entry, Result, View } from "../protocol";
import { savedSeats } from "./seats";
import type { Session } from "./session";

/** The table on screen. Components below `TablePage` read it through the functions of this file. */
export const shown = signal<Session | null>(null);

/** A moment of a replay, which the screens then show instead of the table as it is. */
export const replayed = signal<{ view: View; entries: Entry[]; images: Record<string, string> } | null>(null);

/** For a dialog that is still open when the fight ends. */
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

const selections = new Map<string, ReadonlySignal<unknown>>();

/** A part of the view. Whatever reads it is drawn again only when that part changes, not at each update. */
export function selected<T>(key: string, read: () => T): T {
  if (!selections.has(key)) selections.set(key, computed(read));
  return selections.get(key)?.value as T;
}

export const session = (): Session => present(shown.value);
export const liveView = (): View => present(session().view.value);
export const view = (): View => replayed.value?.view ?? liveView();
export const entries = (): Entry[] => replayed.value?.entries ?? session().entries.value;
export const isReplay = (): boolean => selected("replay", () => !!replayed.value);
export const fight = (): EncounterView => view().encounter ?? NO_FIGHT;
export const send = (command: Command): Promise<Result | null> => session().send(command);
export const isBusy = (): boolean => session().busy.value;

const you = () => selected("you", () => view().you);
export const isGm = (): boolean => you().role === "gm" || you().role === "co_gm";
export const isOwner = (): boolean => you().role === "gm";
/** False for a spectator, and for the GM looking on as a player. */
export const takesPart = (): boolean => !!you().seat && you().role !== "spectator";
export const isActive = (id: string): boolean => selected(`active ${id}`, () => fight().active === id);

export const combatant = (id: string | null | undefined): CombatantView | undefined =>
  selected(`combatant ${id}`, () => view().encounter?.combatants[id ?? ""]);
export const characterOf = (id: string | null | undefined): CharacterView | undefined =>
  selected(`character of ${id}`, () => view().characters[combatant(id)?.character ?? ""]);
export const isHero = (id: string | null | undefined): boolean => characterOf(id)?.kind === "hero";
export const isExtra = (id: string): boolean => ["bystander", "object"].includes(characterOf(id)?.kind ?? "");
export const takesTurns = (id: string): boolean => !isExtra(id) && !combatant(id)?.copy;

const seatPlaying = (character?: CharacterView) => character?.lent_to ?? character?.seat;
const isMySeat = (seat?: string | null) => (seat ? seat === you().seat : isGm());
const seatOf = (id: string | null) => (combatant(id)?.visibility === "hidden" ? null : seatPlaying(characterOf(id)));

/** Played from this seat in the ordinary course of things. The GM also plays whoever has no player. */
export const isMine = (id: string): boolean => isMySeat(seatOf(id));
export const isLesson = (): boolean => !!savedSeats.value[session().table]?.lesson;
/** Players are not told which NPCs the computer plays, but in the guided fight there is nobody else. */
export const isComputers = (id: string | null): boolean =>
  isLesson() ? !isHero(id) : !!characterOf(id)?.tactic && !view().table.computer_paused;
/** Mine, and not handed to the computer. */
export const isMineToDecide = (id: string): boolean => isMine(id) && !isComputers(id);
export const playsCharacter = (id: string): boolean => isMySeat(seatPlaying(view().characters[id]));

export function playerOf(id: string | null): { name: string; away: boolean } | undefined {
  const seat = seatOf(id) ?? "";
  const player = view().seats[seat];
  if (player?.role !== "player" || isReplay()) return undefined;
  return { name: player.name, away: !session().online.value.includes(seat) };
}

/** Everyone in the fight: this round's order, then those who have no turn in it. */
export const everyone = (): string[] => [...new Set([...fight().order, ...Object.keys(fight().combatants)])];
