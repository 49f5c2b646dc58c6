import { signal } from "@preact/signals";
import { stored } from "../../../browser/stored";
import { session, view } from "../../../connection/current";
import type { DraftStep, Intend } from "../../../protocol";
import { showRefusal } from "../../../ui/toasts";

export const keepsToMyself = stored("private-drafts", false);

/** By actor, this is the latest draft that the server has yet to answer. The page shows it meanwhile. */
const unanswered = signal<Partial<Record<string, Intend>>>({});
const sending = new Set<string>();

export const stepsOf = (actor: string): DraftStep[] =>
  (unanswered.value[actor] ?? view().intentions[actor])?.commands ?? [];

/** The prices in the view are those of `stepsOf` only while this is true. */
export const isSettled = (actor: string): boolean => !unanswered.value[actor];

/** Taps may come faster than answers, so one draft is in flight at most and only the latest follows it. */
export function setSteps(actor: string, commands: DraftStep[], choosing?: DraftStep): void {
  const draft: Intend = { type: "intend", actor, commands, choosing, private: keepsToMyself.peek() };
  unanswered.value = { ...unanswered.peek(), [actor]: draft };
  if (!sending.has(actor)) void sendLatest(actor);
}

/** A draft that was still waiting for its turn to be sent would bring back a step that has just been played. */
export function dropUnsent(actor: string): void {
  unanswered.value = { ...unanswered.peek(), [actor]: undefined };
}

async function sendLatest(actor: string): Promise<void> {
  sending.add(actor);
  for (let draft; (draft = unanswered.peek()[actor]);) {
    const refusal = await session().sendAside(draft);
    if (refusal) showRefusal(refusal);
    if (unanswered.peek()[actor] === draft) dropUnsent(actor);
  }
  sending.delete(actor);
}
