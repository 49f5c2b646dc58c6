import { stored } from "../../browser/stored";
import { entries, isGm, isReplay, session, view } from "../../connection/current";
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
  return previously && isRecalling() ? <Panel shown={previously} /> : null;
}

const keptOpen = stored("kept-open", "");

export function UnclosedSession() {
  const last = entries().findLast(({ events, undone }) => !undone && events.some(({ type }) => LANDMARKS.test(type)));
  if (!last || !isGm() || isReplay() || keptOpen.value === last.id) return null;
  const isClosed = last.events.some(({ type }) => type === "session_closed");
  const isOld = session().now() - last.time > A_NIGHT_SECONDS;
  return isOld && !isClosed ? <Unclosed time={last.time} dismiss={() => (keptOpen.value = last.id)} /> : null;
}
