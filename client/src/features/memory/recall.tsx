import { stored } from "../../browser/stored";
import { entries, isGm, isReplay, session, view } from "../../connection/current";
import type { Entry } from "../../protocol";
import { lazy, lazyDialog } from "../../ui/lazy";

const A_NIGHT_SECONDS = 10 * 3600;
const LANDMARKS = /^(session_closed|scene_sta|encounter_|round_started|challenge_settled|handout_shown)/;

const Panel = lazy(async () => (await import("./Previously")).Previously);
const Unclosed = lazy(async () => (await import("./Unclosed")).Unclosed);
export const Memory = lazy(async () => (await import("./Memory")).Memory);
export const SessionDialog = lazyDialog(async () => (await import("./SessionDialog")).SessionDialog);
export const FightNameDialog = lazyDialog(async () => (await import("./FightName")).FightNameDialog);

/** The players get "Previously" only once it has a text. */
export function isRecalling(): boolean {
  const { previously } = view().memory;
  return !!previously && (isGm() || !!previously.text);
}

export function Previously() {
  const { previously } = view().memory;
  return previously && isRecalling() ? <Panel shown={previously} isTonight={endedTonight(previously.session)} /> : null;
}

const keptOpen = stored("kept-open", "");

const landmarks = () =>
  entries().filter(({ events, undone }) => !undone && events.some(({ type }) => LANDMARKS.test(type)));
const closes = ({ events }: Entry) => events.some(({ type }) => type === "session_closed");
const isOld = ({ time }: Entry) => session().now() - time > A_NIGHT_SECONDS;

/** Something has been played since the last game session was closed. */
export const isUnderWay = (): boolean =>
  landmarks()
    .slice(-1)
    .some((last) => !closes(last));

/** This game session has just been closed, on the evening when it was played. */
function endedTonight(number: number): boolean {
  const played = landmarks().at(-2);
  return number === view().campaign.session - 1 && !isUnderWay() && !!played && !isOld(played);
}

export function UnclosedSession() {
  const last = landmarks().at(-1);
  if (!last || !isGm() || isReplay() || keptOpen.value === last.id) return null;
  return isOld(last) && !closes(last) ? <Unclosed time={last.time} dismiss={() => (keptOpen.value = last.id)} /> : null;
}
