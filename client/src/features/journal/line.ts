import type { ComponentChildren } from "preact";
import { listed, t } from "../../i18n";
import type { Who } from "../../protocol";

/**
 * A heading starts a paragraph of the journal. Any other line is a detail, such as a sum, and joins the paragraph that
 * is `about` the same combatant.
 */
export interface JournalLine {
  heading?: boolean;
  about?: string;
  round?: number;
  ofTheRound?: boolean;
  text: ComponentChildren;
}

type Change = [number, number];
export const detail = (...parts: ComponentChildren[]): JournalLine => ({
  text: parts.filter(Boolean).flatMap((part) => [part, " "]),
});
export const names = (targets: Who[]) => listed(targets.map(({ name }) => name));

export function change(of: "reserve" | "defence" | "vigour" | "stress", pair?: Change): string {
  if (!pair || pair[0] === pair[1]) return "";
  const [before, after] = pair;
  if (of === "vigour") return `${t(of)} ${before} → ${after}.`;
  return `${t(of)} ${before} ${after > before ? "+" : "−"} ${Math.abs(after - before)} = ${after}.`;
}
