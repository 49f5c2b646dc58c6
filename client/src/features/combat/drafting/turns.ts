import {
  combatant,
  isGm,
  isLesson,
  isMineToDecide,
  isReplay,
  takesPart,
  takesTurns,
  view,
} from "../../../connection/current";
import { contextOf, drafts, dropDraft } from "../composer/draft";
import { focusedHero, followersOf, heroAside, myCombatants, playingHeroes } from "../focus";
import { setChoosing, stepsOf } from "./steps";

const canDraft = () => takesPart() && !isGm() && !isReplay() && !isLesson();

/** This is the combatant whose next turn this seat can draft now. In a turn of its own, it is one that it turned to. */
export function drafter(): string | undefined {
  const id = canDraft() ? focusedHero() : undefined;
  return id && hasTurnToCome(id) && (!playingHeroes().length || id === heroAside()) ? id : undefined;
}

const hasTurnToCome = (id: string) =>
  isMineToDecide(id) && takesTurns(id) && !combatant(id)?.out && !playingHeroes().includes(id);

export const draftableHeroes = (): string[] => (canDraft() ? myCombatants().filter(hasTurnToCome) : []);

/** Events have changed a step's price, made it impossible or taken its target away. */
export function isDraftUpset(leader: string): boolean {
  const draft = view().intentions[leader];
  return !!draft?.dropped || !!draft?.steps.some(({ refusal, fails, was }) => !!refusal || !!fails || !!was);
}

/** The draft begins by going first in a tie, and the moment for that has come. */
export const isDueToGoFirst = (id: string): boolean =>
  !!view().offers[id]?.take_turn && canDraft() && isMineToDecide(id) && stepsOf(id)[0]?.type === "take_turn";

const composerKeys = (leader: string) => [leader, ...followersOf(leader)].map((id) => contextOf(id).key);

export const hasOwnDraft = (leader: string): boolean => canDraft() && stepsOf(leader).length > 0;

/** A turn offers its draft's steps, except while something else is being composed. */
export const followsDraft = (leader: string): boolean =>
  hasOwnDraft(leader) && !composerKeys(leader).some((key) => drafts.value[key]);

/** Every step named someone who is gone. The turn says so above its usual composer. */
export const hasLostItsDraft = (leader: string): boolean =>
  canDraft() && !stepsOf(leader).length && !!view().intentions[leader]?.dropped;

export function backToDraft(leader: string): void {
  composerKeys(leader).forEach(dropDraft);
  setChoosing(leader);
}
