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

export const initialOf = (name: string): string => [...name.replace(ARTICLE, "")][0]?.toUpperCase() ?? "";

/** A name takes its second letter too if another one has the same initial. */
export function initialsAmong(name: string, names: string[]): string {
  const initial = initialOf(name);
  const isShared = names.some((other) => other !== name && !numbered(other)[1] && initialOf(other) === initial);
  return initial + (isShared ? ([...name.replace(ARTICLE, "")][1]?.toLowerCase() ?? "") : "");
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
