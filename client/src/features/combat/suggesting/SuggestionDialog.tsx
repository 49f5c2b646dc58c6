import { isBusy, view } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { t } from "../../../i18n";
import type { Command, Suggestion } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { nameOf } from "../../../ui/names";
import { sendAndClose } from "../../../ui/sendAndClose";
import { moveText, say, whyText } from "./words";

/** The command names the turn or the prompt for which it was suggested, so that it is never played in another. */
export function SuggestionDialog({ actor, turn, command, why }: Suggestion & { actor: string; turn: string | null }) {
  const { encounter, prompts } = view();
  const isAnswer = "prompt" in command;
  const isCurrent = isAnswer ? prompts.some(({ id }) => id === command.prompt) : encounter?.turn === turn;
  const dated = isAnswer || command.type === "second_wind" ? command : ({ ...command, turn } as Command);
  const { previews } = usePreviews(isCurrent && command.type === "area_attack" ? [command] : []);
  return (
    <Dialog title={t("suggestion", { name: nameOf(actor) })}>
      {isCurrent ? (
        <>
          <p class="lead">{moveText(command, actor, previews[0]?.targets ?? [])}</p>
          <p>{whyText(why, actor)}</p>
          <Button look="primary" disabled={isBusy()} onClick={() => sendAndClose(dated)}>
            {say("follow")}
          </Button>
        </>
      ) : (
        <p>{say("outdated")}</p>
      )}
    </Dialog>
  );
}
