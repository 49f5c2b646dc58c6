import { isMineToDecide, isReplay, view } from "../../../connection/current";
import type { PromptView } from "../../../protocol";
import { lazy } from "../../../ui/lazy";
import { bodyguardsFirst } from "../card/bodyguards";
import { pendingAttack } from "./pendingAttack";

const Buttons = lazy(
  async () => (await import("./CallButtons")).CallButtons,
  () => <div class="call-buttons" />,
);
const Pointing = lazy(async () => (await import("./CallButtons")).PointAt);
const List = lazy<object>(async () => (await import("./CallList")).CallListButton);
const Promised = lazy(async () => (await import("./CallList")).PromiseReminder);
const Promises = lazy(async () => (await import("./CallList")).PromisesTo);
const Broken = lazy<object>(async () => (await import("./CallList")).BrokenPromises);
const Layer = lazy(async () => (await import("./Bubbles")).Bubbles);

/** This is the prompt of one of this seat's combatants who could usefully step in. */
export const protectorPrompt = (): PromptView | undefined =>
  isReplay()
    ? undefined
    : view()
        .prompts.filter(({ useful, actor }) => useful && isMineToDecide(actor))
        .sort((a, b) => bodyguardsFirst(a.actor, b.actor))[0];

/** These are the targets of the pending attack whom this combatant has promised to cover, and still can. */
export function wardsOf(actor: string): string[] {
  const { targets = [], defences } = pendingAttack() ?? {};
  const calls = Object.values(view().calls ?? {}).filter(
    (call) => call.promised?.includes(actor) && !call.unable?.[actor],
  );
  return targets.filter((id) => defences?.[id]?.chosen !== "block" && calls.some((call) => call.actor === id));
}

// None of this code is fetched until there is a teammate to call to, or someone to protect.
export const CallButtons = ({ actor }: { actor: string }) =>
  view().can_call?.[actor] ? <Buttons actor={actor} /> : null;
export const PointAt = ({ id }: { id: string }) => (view().can_call ? <Pointing id={id} /> : null);
export const CallListButton = () => (view().calls ? <List /> : null);
export const PromiseReminder = ({ prompt, wards }: { prompt: PromptView; wards: string[] }) =>
  wards.length ? <Promised prompt={prompt} wards={wards} /> : null;
export const PromisesTo = ({ ward }: { ward: string }) => (view().calls ? <Promises ward={ward} /> : null);
export const BrokenPromises = () => (view().calls ? <Broken /> : null);
export const Bubbles = ({ onNew }: { onNew: () => void }) =>
  view().can_call || view().calls || protectorPrompt() ? <Layer onNew={onNew} protector={protectorPrompt()} /> : null;
