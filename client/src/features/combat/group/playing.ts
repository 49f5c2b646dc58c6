import { signal } from "@preact/signals";
import { combatant, fight, view } from "../../../connection/current";
import { seatDraft } from "../../../ui/editing/drafts";
import { contextOf, drafts, dropDraft } from "../composer/draft";

/** The GM plays these characters' groups one by one, until they say otherwise. */
const apart = seatDraft<string[]>("played apart", []);
/** In this turn alone, one member does something of its own. */
const turnApart = signal<string | null>(null);

const characterIdOf = (actor: string) => combatant(actor)?.character ?? "";
export const groupOf = (actor: string): string[] => view().offers[actor]?.group ?? [];

/** Dropping a member on a target starts its own action, which then has to be on screen. */
export const playsTogether = (actor: string): boolean =>
  groupOf(actor).length > 0 &&
  !apart.value.includes(characterIdOf(actor)) &&
  turnApart.value !== fight().turn &&
  !drafts.value[contextOf(actor).key];

export const playApart = (actor: string): unknown => (apart.value = [...apart.value, characterIdOf(actor)]);
export const playThisOneApart = (): unknown => (turnApart.value = fight().turn);

export function playTogether(actor: string): void {
  apart.value = apart.value.filter((each) => each !== characterIdOf(actor));
  turnApart.value = null;
  dropDraft(contextOf(actor).key);
}
