/** A search ignores case, accents, and the different ways of typing an apostrophe, a dash or "œ". */
const normalised = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

export const wordsOf = (text: string): string[] => normalised(text).split(" ").filter(Boolean);

/** The texts match if every word of the search is the start of one of their words. */
export function matches(texts: (string | undefined)[], search: string): boolean {
  const text = ` ${normalised(texts.join(" "))}`;
  return normalised(search)
    .split(" ")
    .every((part) => text.includes(` ${part}`));
}

/** Spaces are ignored too. A name with no letter or digit, such as an emoji, is compared as typed. */
export function sameName(one: string, other: string): boolean {
  const bare = (name: string) => normalised(name).replaceAll(" ", "") || name.trim();
  return bare(one) === bare(other);
}
