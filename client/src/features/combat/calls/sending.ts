import { session, view } from "../../../connection/current";
import type { Call, CallView, DraftStep } from "../../../protocol";
import { noteCommand } from "../../../ui/doubleTaps";
import { nameOf } from "../../../ui/names";
import { notify, showRefusal } from "../../../ui/toasts";
import { setSteps } from "../drafting/steps";
import { say } from "./words";

/** A call disables no button while it is sent, since its owner may be in the middle of a decision. */
export async function sendCall(call: Omit<Call, "type">): Promise<boolean> {
  noteCommand();
  const refusal = await session().sendAside({ type: "call", ...call });
  if (refusal) showRefusal(refusal);
  return !refusal;
}

export const withdraw = ({ actor, kind, target, objective }: CallView): Promise<boolean> =>
  sendCall({ actor, kind, target, objective, withdraw: true });

/** The draft is left as it was if the promise is refused. */
export async function accept(call: CallView, helper: string, commands?: DraftStep[]): Promise<void> {
  noteCommand();
  if (call.kind === "cover_me") {
    if (!(await sendCall({ actor: helper, kind: "promise", target: call.actor }))) return;
    const ward = nameOf(call.actor);
    const isTooFar = Object.values(view().calls ?? {}).some(
      ({ actor, unable }) => actor === call.actor && unable?.[helper] === "too_far",
    );
    notify(
      isTooFar
        ? say("promised.too_far", { name: ward })
        : say("reminder", { mine: true, name: nameOf(helper), names: ward }),
    );
  }
  if (commands) setSteps(helper, commands);
}
