import { Check } from "lucide-preact";
import { refusalText } from "../../../i18n/refusals";
import type { CallView } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { useAcceptance } from "../drafting/asking";
import { stepsOf } from "../drafting/steps";
import { stepTitle } from "../drafting/words";
import { accept } from "./sending";
import { say } from "./words";

interface Props {
  id: string;
  call: CallView;
  helper: string;
  showsDraft?: boolean;
  /** This is called at the tap, and gives what to do once the call is accepted. */
  closer: () => () => void;
}

/** This is the one tap that accepts a call, or the reason why there is none. */
export function Accept({ id, call, helper, showsDraft, closer }: Props) {
  const acceptance = useAcceptance(id, helper);
  const { done, refusal, commands } = acceptance ?? {};
  const who = call.asks?.length === 1 ? "" : `${nameOf(helper)} · `;
  if (refusal) {
    // The price in such a refusal is that of one step of a draft that the player has not seen.
    const isShort = refusal.details.reason === "not_enough_energy";
    const why = isShort ? say("too_dear", { kind: call.kind }) : say("cannot", { why: refusalText(refusal) });
    return <small class="call__note">{who + why}</small>;
  }
  if (done)
    return (
      <small class="call__note">
        <Check size={14} aria-hidden /> {who + say(call.kind === "cover_me" ? "promised" : "drafted")}
      </small>
    );
  const effect = stepsOf(helper).length ? (commands ? "changes" : "keeps") : commands ? "starts" : "needless";
  const newDraft = commands?.map((command) => stepTitle(command)).join(" → ");
  return (
    <>
      <button
        type="button"
        class="button call__accept"
        title={newDraft}
        disabled={!acceptance}
        onClick={() => void accept(call, helper, commands).then(closer())}
      >
        <b>
          {call.kind === "cover_me" && <i class="shield" />} {say(`accept.${call.kind}`)}
        </b>{" "}
        <small>{who + (acceptance ? say(`draft.${effect}`) : "…")}</small>
      </button>
      {showsDraft && <small>{newDraft}</small>}
    </>
  );
}
