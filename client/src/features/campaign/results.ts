import { entries, selected } from "../../connection/current";
import type { ChallengeSettled } from "../../protocol";

const CLEARING = [
  "challenge_asked",
  "scene_started",
  "scene_staged",
  "encounter_started",
  "session_closed",
  "scenario_started",
];

/** A moment is soon gone, so the grid keeps each hero's result until the next challenge or scene. */
export const latestResults = (): Map<string | undefined, ChallengeSettled> =>
  selected("latest results", () => {
    const events = entries().flatMap((entry) => (entry.undone ? [] : entry.events));
    const since = events.slice(events.findLastIndex(({ type }) => CLEARING.includes(type)) + 1);
    return new Map(since.flatMap((event) => (event.type === "challenge_settled" ? [[event.character, event]] : [])));
  });

/** This is the entry of the last result, unless the table has been shown something else since. */
export function lastSettled() {
  const news = [...CLEARING, "challenge_settled", "handout_shown", "map_laid_out", "encounter_ended"];
  const last = entries().findLast(({ undone, events }) => !undone && events.some(({ type }) => news.includes(type)));
  return last?.events.some(({ type }) => type === "challenge_settled") ? last : undefined;
}
