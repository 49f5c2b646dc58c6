/** A page holds the texts of a scenario, an item or a person, which the view leaves out. */
import { view } from "../../connection/current";
import type { Session } from "../../connection/session";
import { amendText, fetchTexts, keptText, useTexts } from "../../connection/texts";
import type { Contents, View } from "../../protocol";

const KINDS = ["outline", "people", "scenarios"] as const;
type Page = Contents[(typeof KINDS)[number]];

const kindOf = (now: View | null, id: string) => KINDS.find((kind) => now?.story[kind][id]) ?? "outline";

export const holderOf = (now: View, id: string) => now.story[kindOf(now, id)][id];

export const keptPage = (own: Session, id: string): Page | undefined => keptText(own, kindOf(own.view.peek(), id), id);

export const amendPage = (own: Session, id: string, page: Page): void =>
  amendText(own, kindOf(own.view.peek(), id), id, page);

/** There is no result after a failure. A page that is on screen is asked for again by `usePage`. */
export const fetchPage = (own: Session, id: string): Promise<Page | undefined> =>
  fetchTexts(own, kindOf(own.view.peek(), id), [id]).then(
    (pages) => pages[id],
    () => undefined,
  );

export function usePage(id: string): { page?: Page; retry?: () => void } {
  const { texts, retry } = useTexts(kindOf(view(), id), { [id]: holderOf(view(), id)?.revision });
  return { page: texts[id], retry };
}
