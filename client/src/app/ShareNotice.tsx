import { Copy, Globe } from "lucide-preact";
import { useState } from "preact/hooks";
import { session, view } from "../connection/current";
import { isOpening, share } from "../connection/operator";
import { givenAddresses, useInvitation } from "../features/entrance/invitation";
import { InviteDialog } from "../features/entrance/links";
import { problemText, say } from "../features/hosting/words";
import { t } from "../i18n";
import type { SharingStatus } from "../protocol";
import { invitePath } from "../ui/address";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { notify } from "../ui/toasts";
import { useAttempt } from "../ui/useAttempt";

const openInvite = () => openDialog(<InviteDialog />);

/** At a table whose friends have come through a tunnel before, this says what stands between them and their seats. */
export function ShareNotice({ status }: { status: SharingStatus }) {
  const [later, setLater] = useState(false);
  const [busy, attempt] = useAttempt();
  const { state, address } = status;
  const given = givenAddresses.all.value[session().table]?.address;
  const hasPlayers = Object.values(view().seats).some(({ role }) => role === "player");
  if (!given && !(hasPlayers && status.kind)) return null;
  if (state === "off")
    return later ? null : (
      <div class="notice notice--calm" role="status">
        <p>{say("share.notice.off")}</p>
        <Button look="primary" icon={Globe} disabled={busy} onClick={status.kind ? () => attempt(share) : openInvite}>
          {say("share")}
        </Button>
        <Button onClick={() => setLater(true)}>{t("not_now")}</Button>
      </div>
    );
  if (state === "open" || (state === "unconfirmed" && status.problem === "no_answer" && address !== given))
    return address && address !== given ? <NewAddress address={address} /> : null;
  if (state === "unconfirmed" && status.problem === "no_answer" && session().online.value.length > 1) return null;
  const opening = isOpening(status);
  return (
    <div class={`notice ${opening ? "notice--calm" : ""}`} role={opening ? "status" : "alert"}>
      <p>{state === "failed" || status.problem === "over_quota" ? problemText(status) : say(`share.state.${state}`)}</p>
      {!opening && <Button onClick={openInvite}>{say("share.notice.details")}</Button>}
    </div>
  );
}

function NewAddress({ address }: { address: string }) {
  const { invite } = useInvitation();
  const { table } = session();
  async function copy() {
    try {
      await navigator.clipboard.writeText(`${address}/${invitePath(table, invite ?? "")}`);
      notify(say("share.notice.copied"));
      givenAddresses.set(table, { address });
    } catch {
      openInvite();
    }
  }
  return (
    <div class="notice" role="alert">
      <p>{say("share.notice.new")}</p>
      <Button look="primary" icon={Copy} disabled={!invite} onClick={copy}>
        {say("share.notice.copy")}
      </Button>
      <Button onClick={() => givenAddresses.set(table, { address })}>{say("share.notice.sent")}</Button>
    </div>
  );
}
