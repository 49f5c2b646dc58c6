import { batch, effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { asPlayer } from "../connection/asPlayer";
import { isLesson, isReplay, liveView, savedSeat, session, shownSession, view } from "../connection/current";
import { isScreenSeat } from "../connection/roles";
import { aboutSeat, forgetSeat, seatsAt, updateSeat } from "../connection/seats";
import { Session } from "../connection/session";
import { DraftCard } from "../features/combat/drafting/DraftCard";
import { ErrorPage } from "../features/entrance/Entrance";
import { BesideTheJournal, fetchLog } from "../features/journal/Log";
import { Memory } from "../features/memory/recall";
import { closeReplay } from "../features/replay/playback";
import { t } from "../i18n";
import { HOME } from "../ui/address";
import { Button } from "../ui/controls";
import { closeDialogs, Dialogs } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { fitsSharedScreen, isWide } from "../ui/screen";
import { tab } from "../ui/tabs";
import { Alerting } from "./alerting";
import { ClueAlerts } from "./Clues";
import { Connecting } from "./Connecting";
import { fetchAhead } from "./fetchedAhead";
import { keepForLater } from "./keepForLater";
import { translated } from "./liveText";
import { Moments } from "./Moments";
import { BackToPlay } from "./BackToPlay";
import { Notices } from "./Notices";
import { listener } from "./ownSession";
import { PhoneLayout } from "./PhoneLayout";
import { resumeEdits } from "./resumeEdits";
import { WideLayout } from "./WideLayout";

const warmUpPrompt = async () => (await import("../features/combat/card/warmUp")).warmUp();

const MEMORY = <Memory />;

const Scrubber = lazy(async () => (await import("../features/replay/Scrubber")).Scrubber);
const Coach = lazy(async () => (await import("../features/lesson/Coach")).Coach);
const LessonEnding = lazy(async () => (await import("../features/lesson/Ending")).Ending);
const SharedScreen = lazy(async () => (await import("./SharedScreen")).SharedScreen);

/** A session is shown only once it has a view, so that no component has to handle a missing one. */
function show(session: Session): () => void {
  return effect(() => {
    if (!session.view.value || shownSession.peek() === session) return;
    batch(() => {
      closeDialogs();
      shownSession.value = session;
    });
  });
}

export function TablePage({ own }: { own: Session }) {
  const { table, token } = own;
  useEffect(
    () => () => {
      closeReplay();
      [asPlayer.value, tab.value] = [false, "play"];
    },
    [own],
  );
  useEffect(() => keepForLater(own), [own]);
  useLayoutEffect(() => {
    const session = asPlayer.value ? new Session(table, token, listener, true) : own;
    const stop = show(session);
    return () => {
      stop();
      if (session !== own) session.close();
    };
  }, [own, asPlayer.value]);

  function forget() {
    location.hash = HOME;
    for (const seat of seatsAt(table)) if (seat.token === token) forgetSeat(seat);
  }

  const status = own.socket.status.value;
  if (status === "rejected" || status === "withdrawn")
    return (
      <ErrorPage key={translated.value} title={t("door.closed")} text={t(`door.${status}`)}>
        <Button onClick={forget}>{t("front.forget")}</Button>
      </ErrorPage>
    );
  if (shownSession.value !== own && !(shownSession.value?.asPlayer && shownSession.value.token === token))
    // A view that is already here is shown before the next paint, so nothing needs to be laid out meanwhile.
    return own.view.value ? null : <Connecting key={translated.value} session={own} />;
  return <Table key={translated.value} />;
}

function Table() {
  const { you, seats, encounter } = view();
  const about = aboutSeat(isReplay() ? liveView() : view());
  // This does not wait for a paint, because a seat that is left before then would be listed with no name.
  useLayoutEffect(() => {
    const seat = savedSeat();
    if (seat && about.seat) updateSeat(seat, about);
  }, Object.values(about));
  useEffect(resumeEdits, [you.seat]);
  useEffect(() => session().followJournal(), [session()]);
  // A failure is ignored, because each part is asked for again when it is shown.
  useEffect(() => void fetchLog().catch(() => {}), []);
  useEffect(
    () =>
      void fetchAhead()
        .then(warmUpPrompt)
        .then(DraftCard.fetch)
        .catch(() => {}),
    [],
  );
  // The dialogs of someone who is no longer a GM hold secrets, and controls that would be refused.
  const wasGm = useRef(about.gm);
  useLayoutEffect(() => {
    if (wasGm.current && !about.gm) closeDialogs();
    wasGm.current = about.gm;
  }, [about.gm]);
  // The layout's key changes when a fight starts or ends, so that no component keeps state from before. A phone's
  // frame stays, for the sake of its journal.
  const fighting = !!encounter;
  const isScreen = isScreenSeat(seats[you.seat ?? ""]);
  const Layout = isScreen && fitsSharedScreen.value ? SharedScreen : isWide.value ? WideLayout : PhoneLayout;
  return (
    <div class="table">
      <BackToPlay />
      {isReplay() ? <Scrubber /> : <Notices />}
      {isLesson() && fighting && !isReplay() && <Coach />}
      <BesideTheJournal.Provider value={MEMORY}>
        {isLesson() && !fighting ? (
          <LessonEnding />
        ) : (
          <Layout key={`${fighting && Layout !== PhoneLayout} ${isReplay()}`} />
        )}
      </BesideTheJournal.Provider>
      <Moments />
      <Alerting />
      <ClueAlerts />
      <Dialogs />
    </div>
  );
}
