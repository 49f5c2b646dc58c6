import type { Entry } from "../../protocol";
import { momentsOf, type Kind, type Moment } from "./moments";

export interface Queued {
  moment: Moment;
  entry: Entry;
}

/** Each panel is held for a little longer than it moves, so that it can be read. */
export const SHOWN_MS: Record<Kind, number> = {
  chips: 900,
  block: 1100,
  hit: 1300,
  knockout: 1400,
  interpose: 1000,
  interrupt: 1000,
  counter: 1100,
  condition: 1100,
  reveal: 1200,
  hazard: 1200,
  deadline: 3500,
  achieved: 2600,
  round: 900,
  passed: 2600,
  failed: 2600,
  tied: 2600,
  entrance: 3500,
  victory: 4000,
  defeat: 4000,
};
const FRESH_SECONDS = 5;

/** An entry is news if it was made just now, while this page was open. Both times are on the server's clock. */
export const isNews = ({ time, undone }: Entry, openedAt: number, now: number): boolean =>
  !undone && time > openedAt && now - time < FRESH_SECONDS;

/** The moment that is playing may finish, but those that wait behind it give way, so the show never lags the fight. */
export function withEntry(queue: Queued[], entry: Entry): Queued[] {
  const tells = (...types: string[]) => entry.events.some(({ type }) => types.includes(type));
  if (tells("undone", "rewound")) return [];
  const added = momentsOf(entry.events).map((moment) => ({ moment, entry }));
  if (tells("encounter_ended", "entrance_shown")) return added;
  if (!added.length) return queue;
  return [...queue.slice(0, 1).filter(({ moment }) => !["chips", "round"].includes(moment.kind)), ...added];
}
