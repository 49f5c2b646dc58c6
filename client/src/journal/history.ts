import type { Session } from "../connection/session";
import type { Entry } from "../protocol";

const LARGEST_PAGE = 1000;

const isPlay = ({ by, events }: Entry) => !!by || events.some((event) => "subject" in event || "round" in event);

/** The entries that an undo or a rewind has taken back. What was itself taken back takes nothing back. */
export function takenBack(entries: Entry[]): Set<string> {
  const ids = new Set<string>();
  let rewoundTo = Infinity;
  for (const entry of entries.toReversed()) {
    if (entry.time > rewoundTo) {
      if (isPlay(entry)) ids.add(entry.id);
    } else if (!ids.has(entry.id))
      for (const event of entry.events) {
        if (event.type === "undone") event.entries.forEach((id) => ids.add(id));
        if (event.type === "rewound") rewoundTo = event.time;
      }
  }
  return ids;
}

export function standing(entries: Entry[]): Entry[] {
  const gone = takenBack(entries);
  return entries.filter(({ id }) => !gone.has(id));
}

/** What stands of the journal, read backwards until there is `enough` of it. */
export async function history(session: Session, enough: (entries: Entry[]) => boolean = () => false): Promise<Entry[]> {
  let [entries, more] = [session.entries.peek(), session.olderEntries.peek()];
  while (more && !enough(standing(entries))) {
    const page = await session.journalPage(entries[0]?.id, LARGEST_PAGE);
    [entries, more] = [[...page.entries, ...entries], page.more];
  }
  return standing(entries);
}
