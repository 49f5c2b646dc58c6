import { someOf } from "../i18n";
import type { Entry, GameEvent } from "../protocol";
import { linesOf, type Line } from "./lines";

/** An answer is told on its own only while the attack is still open: afterwards the sums say it all. */
export const isOnlyAnswers = ({ events }: Entry) => events.every(({ type }) => type === "answered");

/** The same thing done to many combatants at once is one line. */
function merged(events: GameEvent[]): GameEvent[] {
  const alike = events.flatMap((event) =>
    event.type === "revealed" || event.type === "combatant_added" ? [event] : [],
  );
  const [first] = alike;
  if (!first || alike.length < 2) return events;
  const subject = { id: first.subject.id, name: someOf(alike.map((event) => event.subject.name)) };
  return [{ ...first, subject }, ...events.filter((event) => !(alike as GameEvent[]).includes(event))];
}

export function paragraphsOf(entry: Entry): Line[][] {
  const settled = !isOnlyAnswers(entry);
  const paragraphs: Line[][] = [];
  for (const line of merged(entry.events).flatMap((event) =>
    settled && event.type === "answered" ? [] : linesOf(event),
  )) {
    if (line.heading || !paragraphs.length) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}
