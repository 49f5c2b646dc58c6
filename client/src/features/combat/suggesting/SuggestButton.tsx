import { Lightbulb } from "lucide-preact";
import { fight, isBusy, isGm, isReplay, reworded, session } from "../../../connection/current";
import { api } from "../../../connection/http";
import { t } from "../../../i18n";
import type { Suggestion } from "../../../protocol";
import { IconButton } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialogs";
import { lazyDialog } from "../../../ui/lazy";
import { nameOf } from "../../../ui/names";
import { useAttempt } from "../../../ui/useAttempt";

const SuggestionDialog = lazyDialog(async () => (await import("./SuggestionDialog")).SuggestionDialog);

/** The button asks what the searching style would do for this combatant. Nothing is played until the GM agrees. */
export function SuggestButton({ actor }: { actor: string }) {
  const [busy, attempt] = useAttempt();
  if (!isGm() || isReplay()) return null;
  async function ask() {
    const { turn } = fight();
    const suggestion = await api<Suggestion>(session().path(`suggestion?actor=${actor}`), session().token);
    openDialog(<SuggestionDialog actor={actor} turn={turn} {...reworded(suggestion)} />);
  }
  const label = t("suggestion", { name: nameOf(actor) });
  return <IconButton icon={Lightbulb} label={label} disabled={busy || isBusy()} onClick={() => attempt(ask)} />;
}
