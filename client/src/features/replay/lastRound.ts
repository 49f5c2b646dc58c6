import type { GameEvent } from "../../protocol";

const isPlay = ({ type }: GameEvent) => type === "action_declared" || type === "turn_ended";

/** A round opens by itself once the last is over, so it counts only if somebody has played in it. */
export const lastRound = (events: GameEvent[]): number =>
  events.slice(0, events.findLastIndex(isPlay) + 1).findLast((event) => event.type === "round_started")?.round ?? 1;
