/**
 * A table stores a ready-made name in the language of whoever picked it. The page recognises such names in what the
 * server sends, and shows them in its reader's language.
 */
import { language } from "../i18n/language";
import type { Language } from "../i18n/tables";
import type { CharacterView, KnownPower, View } from "../protocol";
import { HOLD_COMMANDS, namedFields, type Kind } from "./namedFields";
import { NAMES, type Name } from "./names";
import { isLibraryPowerId } from "./powerIds";

type Reword = <T>(value: T) => T;
type Thing = Record<string, unknown>;
type Typed = Record<Kind, string[]>;

const BY_KIND: Record<Kind, Name[]> = {
  people: [...NAMES.foes.map(({ name }) => name), ...NAMES.others],
  powers: NAMES.powers.map(({ name }) => name),
  places: NAMES.places,
};
const [PEOPLE, POWERS] = [new Set(BY_KIND.people.flat()), new Set(BY_KIND.powers.flat())];

/** A group's letter, a member's number and a duplicate's follow the name, as in "Brawler B 2 (1)". */
const stemOf = (name: string) => name.replace(/( [B-Z])?( \d+| \(\d+\))*$/, "");

const isReadyMade = (power: Pick<KnownPower, "id" | "name" | "category">) =>
  NAMES.powers.some(
    ({ name, id, category }) =>
      name.includes(power.name) &&
      (id ? power.id.startsWith(id) : isLibraryPowerId(power.id) && power.category === category),
  );

/**
 * A hero's name is always its own. A foe's is unless one of its bearers has the ready-made emblem. One is enough, so
 * that an impostor among them changes nothing.
 */
function isOwnName(name: string, bearers: CharacterView[]): boolean {
  if (bearers.some(({ kind }) => kind === "hero")) return true;
  const foes = NAMES.foes.filter((foe) => foe.name.includes(name));
  return foes.length > 0 && !foes.some((foe) => bearers.some(({ emblem }) => emblem === foe.emblem));
}

/** These names look ready-made, but someone typed them. The journal holds only names, so they stay so everywhere. */
function typedIn(view: View | null): Typed {
  const characters = Object.values(view?.characters ?? {});
  const namesakes = characters.filter(({ name }) => PEOPLE.has(stemOf(name)));
  const bearersOf = (stem: string) => namesakes.filter(({ name }) => stemOf(name) === stem);
  const powers = characters.flatMap(({ sheet, known_powers: known = [] }) => [...(sheet?.powers ?? known)]);
  return {
    people: [...new Set(namesakes.map(({ name }) => stemOf(name)))].filter((stem) => isOwnName(stem, bearersOf(stem))),
    powers: powers.flatMap((power) => (POWERS.has(power.name) && !isReadyMade(power) ? power.name : [])),
    places: [],
  };
}

function dictionary(kind: Kind, wanted: Language, typed: Typed): Map<string, string> {
  const pairs = BY_KIND[kind].map(([english, french]): Name =>
    wanted === "fr" ? [english, french] : [french, english],
  );
  return new Map(pairs.filter(([name]) => !typed[kind].includes(name)));
}

function rewording(wanted: Language, typed: Typed): Reword {
  const names = {
    people: dictionary("people", wanted, typed),
    powers: dictionary("powers", wanted, typed),
    places: dictionary("places", wanted, typed),
  };
  // An update leaves most of the view as it was. Those parts are not read again, and their components not redrawn.
  const done = new WeakMap<object, unknown>();

  function worded(name: unknown, kinds: Kind[]): unknown {
    if (typeof name !== "string") return name;
    for (const kind of kinds) {
      const stem = kind === "people" ? stemOf(name) : name;
      const found = names[kind].get(stem);
      if (found) return found + name.slice(stem.length);
    }
    return name;
  }

  function within(value: unknown, holder: string, outer: string, kinds: Kind[] = []): unknown {
    if (!value || typeof value !== "object") return worded(value, kinds);
    if (!done.has(value))
      done.set(value, Array.isArray(value) ? inList(value, holder, kinds) : inThing(value as Thing, holder, outer));
    return done.get(value);
  }

  function inList(list: unknown[], holder: string, kinds: Kind[]): unknown[] {
    const items = list.map((item) => within(item, holder, "", kinds));
    return items.some((item, index) => item !== list[index]) ? items : list;
  }

  function inThing(thing: Thing, holder: string, outer: string): Thing {
    const fields = namedFields(thing, holder, outer);
    const changed = Object.entries(thing)
      .filter(([key]) => !HOLD_COMMANDS.includes(key))
      .map(([key, part]) => [key, within(part, key, holder, fields[key])] as const)
      .filter(([key, part]) => part !== thing[key]);
    return changed.length ? { ...thing, ...Object.fromEntries(changed) } : thing;
  }

  return <T>(value: T) => within(value, "", "") as T;
}

const rewordings = new Map<string, Reword>();

/** The function is the same from one view to the next, unless the language or the typed names have changed. */
export function rewordingFor(view: View | null): Reword {
  const typed = typedIn(view);
  const key = JSON.stringify([language.value, typed]);
  const reword = rewordings.get(key) ?? rewording(language.value, typed);
  rewordings.set(key, reword);
  return reword;
}

/** Some of the library's powers are made for one kind of terrain, as a fire wall is. */
export const terrainRaisedBy = (power: string) =>
  NAMES.powers.find(({ name, terrain }) => terrain && name.includes(power))?.terrain;
