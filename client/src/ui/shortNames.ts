const MOST_LETTERS = 20;
const ARTICLE = /^(?:(?:the|an?|le|la|les|une?) |l['’])(?=\S)/i;

/** This parts a name such as "Stoker 2" or "Volta (2)" from its number, which is empty if it has none. */
export function numbered(name: string): [stem: string, number: string] {
  const [, stem = name, number = ""] = /^(.+) (\d+|\(\d+\))$/.exec(name) ?? [];
  return [stem, number];
}

/** A long name is cut, and keeps the number that tells it from its like. */
export function shortName(name: string): string {
  const [stem, number] = numbered(name);
  const letters = [...stem];
  if (letters.length <= MOST_LETTERS) return name;
  return `${letters
    .slice(0, MOST_LETTERS - 3)
    .join("")
    .trimEnd()}… ${number}`.trimEnd();
}

/** A name keeps two letters, because a lone "O" or "I" would read as a minion's number. */
export function initialsOf(name: string): string {
  const [first = "", second = ""] = name.replace(ARTICLE, "").replaceAll(" ", "");
  return first.toUpperCase() + second.toLowerCase();
}

/** Several members of one group are named once, as "Stoker ×3". */
export function grouped(names: string[]): string[] {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const [stem] = numbered(name);
    groups.set(stem, [...(groups.get(stem) ?? []), name]);
  }
  return [...groups].flatMap(([stem, members]) => (members.length > 1 ? `${stem}\u00a0×${members.length}` : members));
}
