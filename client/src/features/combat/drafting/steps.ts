import { signal } from "@preact/signals";
import { stored } from "../../../browser/stored";
import { combatant, isHero, session, view } from "../../../connection/current";
import { wordingOf } from "../../../connection/prices";
import type { DraftStep, Intend } from "../../../protocol";
import { showRefusal } from "../../../ui/toasts";

const keepsToMyself = stored("private-drafts", false);

/** By actor, this is the latest draft that the server has yet to answer. The page shows it meanwhile. */
const unanswered = signal<Partial<Record<string, Intend>>>({});
const sending = new Map<string, Intend>();

const keyOf = (actor: string) => `${session().table}/${actor}`;
const latest = (actor: string) => unanswered.value[keyOf(actor)] ?? view().intentions[actor];

export const stepsOf = (actor: string): DraftStep[] => latest(actor)?.commands ?? [];

/** The prices in the view are those of `stepsOf` only while this is true. */
export const isSettled = (actor: string): boolean => !unanswered.value[keyOf(actor)];

/** While this is true, a command that is sent now reaches the server after the draft. */
export const isSent = (actor: string): boolean =>
  isSettled(actor) || sending.get(keyOf(actor)) === unanswered.value[keyOf(actor)];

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

const wordingOfAll = (steps: (DraftStep | null | undefined)[]) =>
  steps.map((step) => step && wordingOf(step, ["turn"])).join();

/** The same steps are sent again only to agree to new prices, or to let go of what was dropped or being chosen. */
export function setSteps(actor: string, commands: DraftStep[]): void {
  const { dropped, steps = [] } = (isSettled(actor) && view().intentions[actor]) || {};
  const isSame = wordingOfAll(commands) === wordingOfAll(stepsOf(actor)) && !choosingOf(actor);
  if (!isSame || dropped || steps.some(({ was }) => was)) intend(actor, { commands });
}

function choosingOf(actor: string): DraftStep | undefined {
  const unsent = unanswered.value[keyOf(actor)];
  return (unsent ? unsent.choosing : view().intentions[actor]?.choosing?.command) ?? undefined;
}

function isWatched(actor: string): boolean {
  const { seats, you, table } = view();
  const watches = (seat: string) => seats[seat]?.role === "player" || table.settings.intentions_for_gm;
  return canShare(actor) && !isPrivate(actor) && session().online.value.some((id) => id !== you.seat && watches(id));
}

/** A choice is told to whoever could see it. It also stands for the draft on its player's own screen. */
export function setChoosing(actor: string, choice?: DraftStep): void {
  const choosing = isWatched(actor) || stepsOf(actor).length ? choice : undefined;
  if (wordingOfAll([choosing]) !== wordingOfAll([choosingOf(actor)]))
    intend(actor, { commands: stepsOf(actor), choosing });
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
  for (let draft; (draft = unanswered.peek()[key]);) {
    sending.set(key, draft);
    const refusal = await table.sendAside(draft);
    if (refusal) showRefusal(refusal);
    if (unanswered.peek()[key] === draft) hold(key);
  }
  sending.delete(key);
}
