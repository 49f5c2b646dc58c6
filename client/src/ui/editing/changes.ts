/** A path leads to one field. An item of a list is named by its id, which still holds when another is removed. */
export type Path = string[];
type Fields = Record<string, unknown>;

/** These tables are those of the protocol's merge, which `docs/protocol.md` describes. */
const KNOWN_BY: Record<string, string | undefined> = {
  powers: "id",
  traits: "id",
  cast: "key",
  terrain: "key",
  objectives: "key",
  strokes: "key",
  fog: "key",
  extras: "key",
  cues: "key",
  conditions: "name",
};
const SETS = [
  "complications",
  "outlets",
  "opposes",
  "effects",
  "abilities",
  "exceptions",
  "forbids",
  "people",
  "handouts",
  "skills",
  "parts",
  "heroes",
];
const WHOLE = ["shape", "face", "area"];
/** A null here counts as blank, so that two people can each be the first to write a part of it. */
export const BLANKS = {
  identity: { civilian: "", look: "", origin: "", secret: true },
  consequence: { text: "", attack: null, defeat: false },
};

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export function same(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** This returns the parts of a value that can be edited separately, or nothing if it is replaced whole. */
function partsOf(value: unknown, name = ""): Map<string, unknown> | undefined {
  if (value === null && name in BLANKS) return partsOf(BLANKS[name as keyof typeof BLANKS]);
  const id = KNOWN_BY[name];
  if (Array.isArray(value))
    return id ? new Map((value as Fields[]).map((item) => [item[id] as string, item])) : undefined;
  return isObject(value) && !WHOLE.includes(name) ? new Map(Object.entries(value)) : undefined;
}

const rebuilt = (like: unknown, parts: Map<string, unknown>): unknown =>
  Array.isArray(like) ? [...parts.values()] : Object.fromEntries(parts);

export const at = (whole: unknown, path: Path): unknown =>
  path.reduce((value, step, depth) => partsOf(value, path[depth - 1])?.get(step), whole);

/** Putting `undefined` removes the field or the item. */
export function put<T>(whole: T, [step, ...rest]: Path, value: unknown, name?: string): T {
  if (step === undefined) return value as T;
  const parts = partsOf(whole, name);
  if (!parts) return whole;
  const part = put(parts.get(step), rest, value, step);
  if (part === undefined) parts.delete(step);
  else parts.set(step, part);
  return rebuilt(whole, parts) as T;
}

export function changes(before: unknown, after: unknown, path: Path = []): Path[] {
  const [old, now] = [partsOf(before, path.at(-1)), partsOf(after, path.at(-1))];
  if (!old || !now) return same(before, after) ? [] : [path];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((step) =>
    changes(old.get(step), now.get(step), [...path, step]),
  );
}

/** This keeps only what the paths lead to. An item of a list is kept whole, because the protocol has no partial item. */
export function only<T>(whole: T, paths: Path[], name?: string): Partial<T> {
  const parts = partsOf(whole, name);
  if (!parts || paths.some((path) => !path.length)) return whole;
  for (const [step, part] of parts) {
    const below = paths.filter(([first]) => first === step).map((path) => path.slice(1));
    if (!below.length) parts.delete(step);
    else if (!Array.isArray(whole)) parts.set(step, only(part, below, step));
  }
  return rebuilt(whole, parts) as Partial<T>;
}

/** This lays the edit from `base` to `mine` over `present`. Where they clash, the result holds my version. */
export function merge<T>(base: T, mine: T, present: T): { value: T; clashes: Path[] } {
  if (same(base, present)) return { value: mine, clashes: [] };
  let value = present;
  const clashes: Path[] = [];
  for (const changed of changes(base, mine)) {
    // If what holds the field has been removed, the clash is about that.
    const holder = changed.findIndex(
      (_, depth) => depth > 0 && !partsOf(at(present, changed.slice(0, depth)), changed[depth - 1]),
    );
    const path = holder < 0 ? changed : changed.slice(0, holder);
    const [old, wanted, now] = [base, mine, present].map((version) => at(version, path));
    // The server trims names, so a space at the end of a saved one is no change.
    const untouched = typeof wanted === "string" && wanted.trim() === old && now !== old;
    if (untouched || same(wanted, now) || clashes.some((other) => same(other, path))) continue;
    if (old === null && isObject(wanted) && isObject(now)) {
      // Each of us has made one, so the choice is offered wherever the two differ.
      const differing = changes(now, wanted, path).filter((part) => at(mine, part) !== undefined);
      for (const part of differing) value = put(value, part, at(mine, part));
      clashes.push(...differing);
      continue;
    }
    const isSet = SETS.includes(path.at(-1) ?? "") && [old, wanted, now].every(Array.isArray);
    value = put(value, path, isSet ? mergedSet(old as string[], wanted as string[], now as string[]) : wanted);
    if (!isSet && !same(old, now)) clashes.push(path);
  }
  return { value, clashes };
}

const mergedSet = (base: string[], mine: string[], present: string[]): string[] => [
  ...mine.filter((each) => present.includes(each) || !base.includes(each)),
  ...present.filter((each) => !base.includes(each) && !mine.includes(each)),
];
