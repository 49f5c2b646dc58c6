import type { GameEvent } from "../../protocol";

const isPlay = ({ type }: GameEvent) => type === "action_declared" || type === "turn_ended";

const settles = (event: GameEvent) =>
  event.type === "knocked_out" || (event.type === "objective_changed" && event.amount[1] >= (event.needed ?? 0));

/** The scenery's attacks have no subject, and go on in a fight that is won. */
const isStruggle = (event: GameEvent) => event.type === "action_declared" && !!event.subject;

/**
 * A round opens by itself once the last is over, so it counts only if somebody has played in it. A victory dates from
 * the last fall or the last objective met, unless somebody has acted since.
 */
export function lastRound(events: GameEvent[]): number {
  const isWon = events.some((event) => event.type === "encounter_ended" && event.outcome === "victory");
  const settled = events.findLastIndex(settles);
  const last = isWon && settled > events.findLastIndex(isStruggle) ? settled : events.findLastIndex(isPlay);
  return events.slice(0, last + 1).findLast((event) => event.type === "round_started")?.round ?? 1;
}
