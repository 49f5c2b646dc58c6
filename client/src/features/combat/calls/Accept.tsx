import { Check } from "lucide-preact";
import { refusalText } from "../../../i18n/refusals";
import type { CallView } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { stepsOf } from "../drafting/steps";
import { stepTitle } from "../drafting/words";
import { accept } from "./sending";
import { say } from "./words";

export const newDraftText = (call: CallView, helper: string): string | undefined =>
  call.acceptances?.[helper]?.commands?.map((command) => stepTitle(command)).join(" → ");

/** This is the one tap that accepts a call, or the reason why there is none. */
export function Accept({ call, helper, after }: { call: CallView; helper: string; after?: () => void }) {
  const { done, refusal, commands } = call.acceptances?.[helper] ?? {};
  const who = Object.keys(call.acceptances ?? {}).length > 1 ? `${nameOf(helper)} · ` : "";
  if (refusal) return <small class="call__note">{who + say("cannot", { why: refusalText(refusal) })}</small>;
  if (done)
    return (
      <small class="call__note">
        <Check size={14} aria-hidden /> {who + say(call.kind === "cover_me" ? "promised" : "drafted")}
      </small>
    );
  const effect = !commands ? "keeps" : stepsOf(helper).length ? "changes" : "starts";
  return (
    <button
      type="button"
      class="button call__accept"
      title={newDraftText(call, helper)}
      onClick={() => void accept(call, helper).then(after)}
    >
      <b>
        {call.kind === "cover_me" && <i class="shield" />} {say(`accept.${call.kind}`)}
      </b>{" "}
      <small>{who + say(`draft.${effect}`)}</small>
    </button>
  );
}
