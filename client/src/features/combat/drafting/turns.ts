import {
  combatant,
  fight,
  isGm,
  isLesson,
  isMine,
  isMineToDecide,
  isReplay,
  takesPart,
  takesTurns,
  view,
} from "../../../connection/current";
import { contextOf, drafts, dropDraft } from "../composer/draft";
import { focusedHero, followersOf } from "../focus";
import { setChoosing, stepsOf } from "./steps";

const canDraft = () => takesPart() && !isGm() && !isReplay() && !isLesson();

/** This is the combatant whose next turn this seat can draft now. There is none while one of its turns is under way. */
export function drafter(): string | undefined {
  const id = canDraft() ? focusedHero() : undefined;
  const isPlaying = fight().stack.some((frame) => frame.frame === "turn" && !!frame.actor && isMine(frame.actor));
  return id && !isPlaying && isMineToDecide(id) && takesTurns(id) && !combatant(id)?.out ? id : undefined;
}

const composerKeys = (leader: string) => [leader, ...followersOf(leader)].map((id) => contextOf(id).key);

export const hasOwnDraft = (leader: string): boolean => canDraft() && stepsOf(leader).length > 0;

/** A turn offers its draft's steps, except while something else is being composed. */
export const followsDraft = (leader: string): boolean =>
  hasOwnDraft(leader) && !composerKeys(leader).some((key) => drafts.value[key]);

/** Every step named someone who is gone. The turn says so above its usual composer. */
export const hasLostItsDraft = (leader: string): boolean =>
  canDraft() && !stepsOf(leader).length && !!view().intentions[leader]?.lost;

export function backToDraft(leader: string): void {
  composerKeys(leader).forEach(dropDraft);
  setChoosing(leader);
}
