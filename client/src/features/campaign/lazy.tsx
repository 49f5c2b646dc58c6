import { ClipboardCheck } from "lucide-preact";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { closeDialogs, openDialog } from "../../ui/dialogs";
import { lazyDialog } from "../../ui/lazy";

export const AskChallengeDialog = lazyDialog(async () => (await import("./AskChallenge")).AskChallengeDialog);
const CloseSessionDialog = lazyDialog(async () => (await import("./CloseSession")).CloseSessionDialog);

export const CloseSessionButton = ({ look }: { look?: "loud" }) => (
  <Button look={look} icon={ClipboardCheck} onClick={() => [closeDialogs(), openDialog(<CloseSessionDialog />)]}>
    {t("calendar.close", { number: view().campaign.session })}
  </Button>
);
