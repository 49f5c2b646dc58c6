import type { Session } from "../../connection/session";
import { MAX_JOURNAL_PAGE, type Entry } from "../../protocol";

export const notUndone = (entries: Entry[]): Entry[] => entries.filter(({ undone }) => !undone);

/** This reads the journal backwards, a page at a time, until there is `enough` of it. Undone entries are left out. */
export async function history(session: Session, enough: (entries: Entry[]) => boolean = () => false): Promise<Entry[]> {
  let [entries, more] = [session.entries.peek(), session.olderEntries.peek()];
  while (more && !enough(notUndone(entries))) {
    const page = await session.journalPage(entries[0]?.id, MAX_JOURNAL_PAGE);
    [entries, more] = [[...session.reword.peek()(page.entries), ...entries], page.more];
  }
  return notUndone(entries);
}

/** With `asPlayer`, a GM gets the journal that the players read. It is read backwards, until there is `enough`. */
export async function wholeJournal(
  session: Session,
  asPlayer: boolean,
  enough?: (entries: Entry[]) => boolean,
): Promise<Entry[]> {
  let [entries, more]: [Entry[], boolean] = [[], true];
  while (more && !enough?.(notUndone(entries))) {
    const page = await session.journalPage(entries[0]?.id, MAX_JOURNAL_PAGE, asPlayer || session.asPlayer);
    [entries, more] = [[...session.reword.peek()(page.entries), ...entries], page.more];
  }
  return notUndone(entries);
}
