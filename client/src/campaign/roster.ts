import { view } from "../connection/current";
import { alphabetical } from "../i18n";
import type { CharacterView } from "../protocol";

export const roster = (kind: CharacterView["kind"], binned = false): [string, CharacterView][] =>
  Object.entries(view().characters)
    .filter(([, character]) => character.kind === kind && !!character.binned === binned)
    .sort(([, a], [, b]) => alphabetical(a.name, b.name));

/** The heroes who are here tonight. */
export const party = (): [string, CharacterView][] =>
  roster("hero").filter(([, { attendance }]) => attendance === "present");

/** Without case, accents, or any difference between the ways of typing an apostrophe, a dash or "œ". */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

export function matches(
  { name, alias, notes }: Pick<CharacterView, "name" | "alias" | "notes">,
  search: string,
): boolean {
  const text = folded([name, alias, notes].join(" "));
  return folded(search)
    .split(" ")
    .every((part) => text.includes(part));
}
