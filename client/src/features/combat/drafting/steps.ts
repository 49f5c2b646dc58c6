import { signal } from "@preact/signals";
import { stored } from "../../../browser/stored";
import { combatant, isHero, session, view } from "../../../connection/current";
import type { DraftStep, Intend } from "../../../protocol";
import { showRefusal } from "../../../ui/toasts";

const keepsToMyself = stored("private-drafts", false);

/** By actor, this is the latest draft that the server has yet to answer. The page shows it meanwhile. */
const unanswered = signal<Partial<Record<string, Intend>>>({});
const sending = new Set<string>();

const keyOf = (actor: string) => `${session().table}/${actor}`;
const latest = (actor: string) => unanswered.value[keyOf(actor)] ?? view().intentions[actor];

export const stepsOf = (actor: string): DraftStep[] => latest(actor)?.commands ?? [];

/** The prices in the view are those of `stepsOf` only while this is true. */
export const isSettled = (actor: string): boolean => !unanswered.value[keyOf(actor)];

/** The server also marks as private a draft that cannot be shared, which says nothing of its player's wish. */
export const canShare = (actor: string): boolean =>
  view().table.settings.intentions !== false && (isHero(actor) || combatant(actor)?.visibility === "revealed");

/** A draft stays as private as it was made, perhaps on another device. A new one is as this browser's last. */
export const isPrivate = (actor: string): boolean =>
  latest(actor) && canShare(actor) ? !!latest(actor)?.private : keepsToMyself.value;

export function setPrivate(actor: string, isKept: boolean): void {
  keepsToMyself.value = isKept;
  if (latest(actor)) intend(actor, { commands: stepsOf(actor), private: isKept });
}

export const setSteps = (actor: string, commands: DraftStep[]): void => intend(actor, { commands });

export function setChoosing(actor: string, choosing?: DraftStep): void {
  if (choosing ?? latest(actor)?.choosing) intend(actor, { commands: stepsOf(actor), choosing });
}

/** A draft that was still waiting to be sent would bring back a step that has just been played. */
export const dropUnsent = (actor: string): void => hold(keyOf(actor));

function hold(key: string, draft?: Intend): void {
  unanswered.value = { ...unanswered.peek(), [key]: draft };
}

/** Taps may come faster than answers, so one draft is in flight at most and only the latest follows it. */
function intend(actor: string, draft: Pick<Intend, "commands" | "choosing" | "private">): void {
  const key = keyOf(actor);
  hold(key, { type: "intend", actor, private: isPrivate(actor), ...draft });
  if (!sending.has(key)) void sendLatest(key);
}

async function sendLatest(key: string): Promise<void> {
  const table = session();
  sending.add(key);
  for (let draft; (draft = unanswered.peek()[key]);) {
    const refusal = await table.sendAside(draft);
    if (refusal) showRefusal(refusal);
    if (unanswered.peek()[key] === draft) hold(key);
  }
  sending.delete(key);
}
