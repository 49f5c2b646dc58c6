import "./styles";
import { render } from "preact";
import { useSharingUpdates } from "../connection/operator";
import { Entrance } from "../features/entrance/Entrance";
import { listenForLaunches } from "../features/hosting/launch";
import { t } from "../i18n";
import { ignoreDoubleTaps, noteCommand } from "../ui/doubleTaps";
import { markHeldButtons } from "../ui/heldButtons";
import { listenForFiles } from "../ui/incomingFiles";
import { followPresses, showPending } from "../ui/pending";
import { QueueNotice } from "../ui/QueueNotice";
import { listenForShortcuts } from "../ui/shortcuts";
import { showRefusal, Toast } from "../ui/toasts";
import { runEffectsAfterPaint } from "./effectsAfterPaint";
import { Door } from "./fetchedAhead";
import { keepTextLive, translated } from "./liveText";
import { addressedSeat, listener, ownSession } from "./ownSession";
import { TablePage } from "./TablePage";

function Screen() {
  const session = ownSession.value;
  if (session && addressedSeat.value) return <TablePage key={session.token} own={session} />;
  // A personal link comes to the door only if its socket has failed, in order to find out why.
  if (session && ["connecting", "live"].includes(session.socket.status.value))
    return <Entrance key={translated.value}>{t("connecting")}</Entrance>;
  return <Door key={translated.value} />;
}

function Page() {
  useSharingUpdates();
  return (
    <>
      <Screen />
      <Toast key={`toast ${translated.value}`} />
      <QueueNotice key={`queue ${translated.value}`} />
    </>
  );
}

export function showThePage(): void {
  listener.onSend = () => [noteCommand(), showPending()];
  listener.onRefusal = showRefusal;
  listenForLaunches();
  runEffectsAfterPaint();
  keepTextLive();
  ignoreDoubleTaps();
  followPresses();
  markHeldButtons();
  listenForFiles();
  listenForShortcuts();
  render(<Page />, document.getElementById("app") ?? document.body);
}
