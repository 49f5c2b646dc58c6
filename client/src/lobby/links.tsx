import { Check as Tick, Copy } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { isGm, session } from "../connection/current";
import { api, refusalOf } from "../connection/http";
import { saveSeat } from "../connection/seats";
import { t } from "../i18n";
import type { Invitation } from "../protocol";
import { invitePath, seatPath } from "../routes";
import { Button, Select } from "../ui/controls";
import { closeDialog, Dialog } from "../ui/dialogs";
import { complain } from "../ui/toasts";

const isLoopback = (address: string) =>
  /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);

/** The addresses by which another device may reach this page, the likeliest first. */
function useInvitation(): { invite?: string; addresses: string[] } {
  const [invitation, setInvitation] = useState<Invitation>();
  useEffect(() => {
    if (isGm())
      api<Invitation>(session().path("invite"), session().token).then(setInvitation, (error) =>
        complain(refusalOf(error)),
      );
  }, []);
  const here = location.origin + location.pathname;
  const network = invitation?.addresses.map((address) => `${address}/`) ?? [];
  return { invite: invitation?.invite, addresses: isLoopback(here) && network.length ? network : [here] };
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("link.qr")} shape-rendering="crispEdges">
      <path d={dots} />
    </svg>
  );
}

function SharedLink({ addresses, path, label }: { addresses: string[]; path: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  const [copied, setCopied] = useState(false);
  const address = chosen ?? addresses[0] ?? "";
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address + path);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // the only way outside a secure context
    }
  }
  return (
    <>
      {isLoopback(address) && <p class="warning">{t("link.loopback")}</p>}
      {addresses.length > 1 && (
        <Select
          label={t("link.address")}
          value={address}
          onChange={setChosen}
          options={addresses.map((each) => [each, each])}
        />
      )}
      <QrCode text={address + path} />
      <div class="row row--tight">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={address + path}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon={copied ? Tick : Copy} onClick={copy}>
          {t(copied ? "link.copied" : "link.copy")}
        </Button>
      </div>
    </>
  );
}

export function InviteDialog() {
  const { invite, addresses } = useInvitation();
  return (
    <Dialog title={t("invite")}>
      <p>{t("invite.text")}</p>
      {invite && (
        <SharedLink addresses={addresses} path={invitePath(session().table, invite)} label={t("invite.link")} />
      )}
    </Dialog>
  );
}

export function OwnLinkDialog() {
  const { table, token } = session();
  const saved = () => {
    saveSeat(table, { linkSaved: true });
    closeDialog();
  };
  return (
    <Dialog title={t("menu.link")}>
      <p>{t(isGm() ? "link.gm" : "link.player")}</p>
      <SharedLink addresses={useInvitation().addresses} path={seatPath(table, token)} label={t("menu.link")} />
      <Button look="primary" onClick={saved}>
        {t("link.saved")}
      </Button>
    </Dialog>
  );
}
