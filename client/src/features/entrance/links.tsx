import { Copy, ExternalLink, Check as Tick } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isGm, isOwner, savedSeat, send, session, view } from "../../connection/current";
import { api } from "../../connection/http";
import { isOpening, sharing } from "../../connection/operator";
import { updateSeat } from "../../connection/seats";
import { t } from "../../i18n";
import { MAX_ADDRESS_LENGTH, type SeatGrant } from "../../protocol";
import { invitePath, seatPath } from "../../ui/address";
import { Button, Fold, Select } from "../../ui/controls";
import { closeDialog, confirmThen, Dialog } from "../../ui/dialogs";
import { SavedName } from "../../ui/editing/SavedName";
import type { Editable } from "../../ui/editing/useEditor";
import { lazy } from "../../ui/lazy";
import { useAttempt } from "../../ui/useAttempt";
import { givenAddresses, isLoopback, useInvitation } from "./invitation";
import { hasPhrase, ownLinkTitle } from "./ownLink";
import { Returns } from "./Returns";
import { MyPhrase } from "./phrases";

const SharePanel = lazy(
  async () => (await import("../hosting/SharePanel")).SharePanel,
  () => <progress aria-label={t("loading")} />,
);

const QrCode = lazy(
  async () => (await import("./QrCode")).QrCode,
  () => <div class="qr" />,
);

interface LinkProps {
  addresses: string[];
  path: string;
  label: string;
  onCopied?: () => void;
}

const loopbackText = () =>
  t(sharing.value ? "link.loopback.operator" : isGm() ? "link.loopback" : "link.loopback.player");

function SharedLink({ addresses, path, label, onCopied }: LinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  const [lastCopied, setLastCopied] = useState("");
  const address = addresses.find((each) => each === chosen) ?? addresses[0] ?? "";
  const copied = lastCopied === address + path;
  function noteCopy() {
    setLastCopied(address + path);
    onCopied?.();
  }
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address + path);
      noteCopy();
    } catch {
      // The Clipboard API needs HTTPS, so this is the only way over HTTP.
      document.execCommand("copy");
    }
  }
  return (
    <>
      {isLoopback(address) && <p class="warning">{loopbackText()}</p>}
      <div class="row row--tight">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={address + path}
          onCopy={noteCopy}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon={copied ? Tick : Copy} onClick={copy}>
          {t(copied ? "link.copied" : "link.copy")}
        </Button>
      </div>
      <QrCode text={address + path} />
      {addresses.length > 1 && (
        <Select
          label={t("link.address")}
          value={address}
          onChange={setChosen}
          options={addresses.map((each) => [each, each])}
        />
      )}
    </>
  );
}

export function InviteDialog() {
  const { invite, addresses, refresh } = useInvitation();
  const change = async () => (await send({ type: "change_invite" })) && refresh();
  const status = sharing.value;
  const tunnel = status?.address;
  const noteGiven = () => void (tunnel && givenAddresses.set(session().table, { address: tunnel }));
  // A first address replaces none, so it counts as given even if friends only scan its code.
  useEffect(() => void (givenAddresses.all.peek()[session().table] ?? noteGiven()), [tunnel]);
  const shown = invite && !(status && (isOpening(status) || (status.state === "reconnecting" && !tunnel)));
  return (
    <Dialog title={t("invite")}>
      <Returns />
      {status && <SharePanel status={status} />}
      {shown && <p>{t("invite.text")}</p>}
      {view().table.locked && <p class="warning">{t("invite.locked")}</p>}
      {shown && (
        <SharedLink
          addresses={addresses}
          path={invitePath(session().table, invite)}
          label={t("invite.link")}
          onCopied={noteGiven}
        />
      )}
      {isOwner() && (
        <>
          <PublicAddress />
          <Button look="quiet" onClick={() => confirmThen(t("invite.change.sure"), t("invite.change"), change)}>
            {t("invite.change")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

const ADDRESS: Editable<{ text: string }> = {
  name: "address",
  read: ({ table }) => ({ text: table.address ?? "" }),
  command({ text = "" }) {
    const bare = text.replace(/[?#].*/, "");
    return { type: "change_access", address: bare && !bare.includes("://") ? `https://${bare}` : bare };
  },
};

/** The GM types the public address, because a tunnel's address changes each evening and the server cannot know it. */
function PublicAddress() {
  return (
    <Fold title={t("invite.address")}>
      <small>{t("invite.address.hint")}</small>
      <SavedName
        subject={ADDRESS}
        label={t("invite.address")}
        hint="https://…"
        optional
        maxLength={MAX_ADDRESS_LENGTH}
      />
    </Fold>
  );
}

export function SeatLinkDialog({ title, text, token }: { title: string; text: string; token?: string }) {
  const { addresses } = useInvitation();
  return (
    <Dialog title={title}>
      <p>{text}</p>
      {token && <SharedLink addresses={addresses} path={seatPath(session().table, token)} label={title} />}
    </Dialog>
  );
}

export function ScreenLinkDialog() {
  const [token, setToken] = useState<string>();
  const [, attempt] = useAttempt();
  const ask = async () => setToken((await api<SeatGrant>(session().path("screen"), session().token, {})).token);
  useEffect(() => void attempt(ask), []);
  const { addresses } = useInvitation();
  const path = token && seatPath(session().table, token);
  // A window of its own, unlike a tab, can be dragged to a television or captured for a stream.
  function openBeside() {
    window.open(path, "_blank", "popup,noopener,width=1280,height=720");
    closeDialog();
  }
  return (
    <Dialog title={t("screen")}>
      <Button look="primary" icon={ExternalLink} disabled={!path} onClick={openBeside}>
        {t("screen.open")}
      </Button>
      <p>{t("screen.text")}</p>
      {path && <SharedLink addresses={addresses} path={path} label={t("screen")} />}
    </Dialog>
  );
}

export function OwnLinkDialog() {
  const { table, token } = session();
  const saved = () => {
    const seat = savedSeat();
    if (seat) updateSeat(seat, { linkSaved: true });
    closeDialog();
  };
  return (
    <Dialog title={ownLinkTitle()}>
      {hasPhrase() && <MyPhrase />}
      <p>{t(isOwner() ? "link.gm" : "link.player")}</p>
      <SharedLink addresses={useInvitation().addresses} path={seatPath(table, token)} label={t("menu.link")} />
      <Button look="primary" onClick={saved}>
        {t("link.saved")}
      </Button>
    </Dialog>
  );
}
