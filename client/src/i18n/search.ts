/** Without case, accents, or any difference between the ways of typing an apostrophe, a dash or "œ". */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** Every word searched for starts a word of the texts. */
export function matches(texts: (string | undefined)[], search: string): boolean {
  const text = ` ${folded(texts.join(" "))}`;
  return folded(search)
    .split(" ")
    .every((part) => text.includes(` ${part}`));
}
