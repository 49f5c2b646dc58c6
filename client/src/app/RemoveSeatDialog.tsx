import { useState } from "preact/hooks";
import { isBusy, view } from "../connection/current";
import { isScreenSeat } from "../connection/roles";
import { t } from "../i18n";
import type { SeatView } from "../protocol";
import { Button, Check } from "../ui/controls";
import { closeDialog, Dialog } from "../ui/dialogs";
import { sendAndClose } from "../ui/sendAndClose";

/** The invite and the screen's link would each let the person back in, so both are changed unless the GM says not to. */
export function RemoveSeatDialog({ id, seat: { name, role } }: { id: string; seat: SeatView }) {
  const [invite, setInvite] = useState(true);
  const [screen, setScreen] = useState(true);
  const hasScreen = Object.values(view().seats).some(isScreenSeat);
  const remove = () => sendAndClose({ type: "remove_seat", seat: id, change_invite: invite, change_screen: screen });
  return (
    <Dialog title={t("remove")}>
      <p>
        {t("seats.remove.sure", { name })} {t("remove.links", { role })}
      </p>
      <Check
        label={t("remove.invite")}
        hint={t(invite ? "remove.invite.changed" : "remove.invite.kept", { name, role })}
        value={invite}
        onChange={setInvite}
      />
      {hasScreen && (
        <Check
          label={t("remove.screen")}
          hint={t(screen ? "remove.screen.changed" : "remove.screen.kept", { name })}
          value={screen}
          onChange={setScreen}
        />
      )}
      <div class="row">
        <Button look="primary" disabled={isBusy()} onClick={remove}>
          {t("remove")}
        </Button>
        <Button onClick={closeDialog}>{t("cancel")}</Button>
      </div>
    </Dialog>
  );
}
