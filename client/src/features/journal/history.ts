import type { Session } from "../../connection/session";
import { MAX_JOURNAL_PAGE, type Entry } from "../../protocol";

export const notUndone = (entries: Entry[]): Entry[] => entries.filter(({ undone }) => !undone);

type Enough = (entries: Entry[]) => boolean;

/** This reads the journal backwards from the `known` entries, a page at a time. Undone entries are left out. */
async function readBack(session: Session, known: Entry[], asPlayer: boolean, enough?: Enough): Promise<Entry[]> {
  let [entries, more] = [known, true];
  while (more && !enough?.(notUndone(entries))) {
    const page = await session.journalPage(entries[0]?.id, MAX_JOURNAL_PAGE, asPlayer || session.asPlayer);
    [entries, more] = [[...session.reword.peek()(page.entries), ...entries], page.more];
  }
  return notUndone(entries);
}

/** This is what the page holds of the journal, with earlier entries until there is `enough`. */
export async function history(session: Session, enough?: Enough): Promise<Entry[]> {
  const known = session.entries.peek();
  const isWhole = session.journal.peek() === "loaded" && !session.olderEntries.peek();
  return isWhole ? notUndone(known) : readBack(session, known, false, enough);
}

/** With `asPlayer`, a GM gets the journal that the players read. */
export const wholeJournal = (session: Session, asPlayer: boolean, enough?: Enough): Promise<Entry[]> =>
  readBack(session, [], asPlayer, enough);
