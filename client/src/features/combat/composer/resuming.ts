import { combatant, fight } from "../../../connection/current";
import type { PricedCommand } from "../../../protocol";
import { metresBetween } from "../../../widgets/map/geometry";
import { openObjectives } from "../scenery/urgency";
import { blankDraft, type Draft, type DraftContext } from "./draft";

/** The rules may drop the action that follows an approach, and the composer must then come back to the same aim. */
export function draftToResume(command: PricedCommand, { at: from }: DraftContext): Draft | undefined {
  if (!from || !("approach" in command) || !command.approach) return undefined;
  const { tokens } = command;
  if (command.type === "attack") return { ...blankDraft("attack"), targets: [command.target], sent: { from, tokens } };
  const { objective } = command;
  const sent = { from, tokens, progress: fight().objectives[objective]?.progress };
  return { ...blankDraft("work_on"), texts: { objective }, sent };
}

/**
 * A draft lapses with its objective. One that was sent comes back only if its actor has moved and its action has not
 * taken place.
 */
export function isStillToDo({ verb, sent, targets: [target], texts }: Draft, { at, offer }: DraftContext): boolean {
  if (!sent) return verb !== "work_on" || !texts.objective || openObjectives().some(([id]) => id === texts.objective);
  if (!metresBetween(sent.from, at)) return false;
  if (target) return !!combatant(target) && !combatant(target)?.out && !offer.targeted?.includes(target);
  return openObjectives().some(([id, { progress }]) => id === texts.objective && progress === sent.progress);
}
