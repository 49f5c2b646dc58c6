import { signal } from "@preact/signals";
import { WifiOff } from "lucide-preact";
import { isOwner, send, session, view } from "../connection/current";
import { savedSeats } from "../connection/seats";
import { t } from "../i18n";
import { OwnLinkDialog } from "../lobby/links";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/dialogs";

/** The GM is looking at the table through a second connection, which is sent only what players are. */
export const asPlayer = signal(false);

export function Notices() {
  const { table, seats } = view();
  const offline = session().line.status.value !== "live";
  return (
    <div class="notices">
      {offline && (
        <p class="notice notice--bad" role="alert">
          <WifiOff size={18} aria-hidden /> {t(session().busy.value ? "offline.pending" : "offline")}
        </p>
      )}
      {!offline && session().unsaved.value && (
        <p class="notice notice--bad" role="alert">
          {t("unsaved")}
        </p>
      )}
      {session().asPlayer && (
        <div class="notice">
          <p>{t("as_player")}</p>
          <Button onClick={() => (asPlayer.value = false)}>{t("as_player.back")}</Button>
        </div>
      )}
      {table.returns.map(({ seat, code }) => (
        <div key={seat} class="notice" role="alert">
          <p>{t("return.asks", { name: seats[seat]?.name ?? "", code })}</p>
          <Button look="primary" onClick={() => send({ type: "answer_return", seat, code, accept: true })}>
            {t("return.accept")}
          </Button>
          <Button onClick={() => send({ type: "answer_return", seat, code, accept: false })}>
            {t("return.decline")}
          </Button>
        </div>
      ))}
      {isOwner() && !savedSeats.value[session().table]?.linkSaved && (
        <div class="notice notice--calm">
          <p>{t("link.ask")}</p>
          <Button onClick={() => openDialog(<OwnLinkDialog />)}>{t("link.save")}</Button>
        </div>
      )}
    </div>
  );
}
