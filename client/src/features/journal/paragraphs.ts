import { someOf } from "../../i18n";
import type { Entry, GameEvent } from "../../protocol";
import type { JournalLine } from "./line";
import { linesOf, type Told } from "./lines";

/** An answer is shown on its own only while the attack is open, because afterwards the attack's sums include it. */
export const isOnlyAnswers = ({ events }: Entry) => events.every(({ type }) => type === "answered");

/** When many combatants are revealed or added at once, their events become one, so that the journal stays short. */
export function merged(events: GameEvent[]): Told[] {
  const mergeable = events.flatMap((event) =>
    event.type === "revealed" || event.type === "combatant_added" ? [event] : [],
  );
  const kindOf = (event: GameEvent) => (event.type === "revealed" && event.appears ? "appears" : event.type);
  return events.flatMap<Told>((event) => {
    const alike = mergeable.filter((each) => kindOf(each) === kindOf(event));
    const [first] = alike;
    if (!first || alike.length < 2) return [event];
    const subject = { id: first.subject.id, name: someOf(alike.map((each) => each.subject.name)) };
    return event === first ? [{ ...first, subject, count: alike.length }] : [];
  });
}

export function paragraphsOf(entry: Entry): JournalLine[][] {
  const settled = !isOnlyAnswers(entry);
  const paragraphs: JournalLine[][] = [];
  // A fight from before fights had names is known by its entry.
  const keyed = entry.events.map((event) =>
    event.type === "encounter_started" ? { fight: entry.id, ...event } : event,
  );
  for (const line of merged(keyed).flatMap((event) => (settled && event.type === "answered" ? [] : linesOf(event)))) {
    if (line.heading || !paragraphs.length) paragraphs.push([]);
    const own = !line.heading && line.about ? paragraphs.findLast(([first]) => first?.about === line.about) : undefined;
    const round = line.ofTheRound ? paragraphs.findLast(([first]) => first?.round) : undefined;
    (own ?? round ?? paragraphs.at(-1))?.push(line);
  }
  return paragraphs;
}
