import { computed } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { h, type ComponentChildren } from "preact";
import { isolated } from "./direction";
import { formatters } from "./formatters";
import { language, table } from "./language";
import type { WORD_SETS } from "./sets";
import type { Key, Language } from "./tables";

export { chooseLanguage, language, languageFiles, loadLaterMessages } from "./language";
export type { Key, Language };

/** Dates and numbers follow the browser's own variety of the language, such as en-GB, if it has one. */
export const locale = computed(
  () => navigator.languages.find((tag) => new RegExp(`^${language.value}-[A-Z]{2}$`).test(tag)) ?? language.value,
);

type Wording = readonly [english: string, french: string];

export const inLanguage = ([english, french]: Wording): string => (language.value === "fr" ? french : english);

/** Most messages hold none of ICU's syntax, and compiling one is slow on a phone. */
const HAS_SYNTAX = /[{<']/;
const compiled = new Map<string, IntlMessageFormat>();

function format(message: string): IntlMessageFormat {
  const name = `${language.value}:${message}`;
  const made = compiled.get(name) ?? new IntlMessageFormat(message, locale.value, undefined, { formatters });
  compiled.set(name, made);
  return made;
}

/** This compiles the messages whose keys start with any of these, so that a screen which is in a hurry need not. */
export function compileAhead(starts: string[]): void {
  for (const [key, message] of Object.entries(table()))
    if (HAS_SYNTAX.test(message) && starts.some((start) => key.startsWith(start))) format(message);
}

const withIsolatedText = <T>(values: Record<string, T> = {}) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? isolated(value) : value]),
  );

type Values = Record<string, string | number | boolean>;

const worded = (message: string, values?: Values): string =>
  HAS_SYNTAX.test(message) ? (format(message).format(withIsolatedText(values)) as string) : message;

/** Code that loads on demand brings its own messages through this, so that they stay out of the first download. */
export const translator =
  <K extends string>(wordings: Record<K, Wording>) =>
  (key: K, values?: Values): string =>
    worded(inLanguage(wordings[key]), values);

export const t = (key: Key, values?: Values): string => worded(table()[key] ?? key, values);

const tag = (className: string) => (parts: ComponentChildren[]) => h("b", { class: className }, ...parts);
const TAGS = { b: tag(""), e: tag("is-energy"), d: tag("is-defence"), v: tag("is-vigour") };

/**
 * A rich message may use <b>, and <e>, <d> or <v> for the colours of energy, defence and vigour. Its values are never
 * parsed, so a name cannot inject markup.
 */
export const rich = (key: Key, values?: Record<string, ComponentChildren>): ComponentChildren =>
  format(table()[key] ?? key).format<ComponentChildren>({ ...withIsolatedText(values), ...TAGS });

export const isKey = (key: string): key is Key => Object.hasOwn(table(), key);
/** A label is a message that takes no values. */
export const isLabel = (key: string): key is Key => isKey(key) && !table()[key]?.includes("{");

/** A table can add its own sides, natures and conditions, so a word that has no translation is shown as typed. */
export function word(set: (typeof WORD_SETS)[number], name: string): string {
  const key = `${set}.${name}`;
  return isKey(key) ? t(key) : name;
}

const lists = computed(() => new Intl.ListFormat(language.value));
export const listed = (names: string[]): string => lists.value.format(names.map(isolated));
const collator = computed(() => new Intl.Collator(language.value, { numeric: true }));
export const alphabetical = (a: string, b: string): number => collator.value.compare(a, b);
export const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `${amount}`.replace("-", "−"));

const MOST_NAMED = 3;
export const someOf = (names: string[]): string =>
  listed(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), t("others", { count: names.length - MOST_NAMED })]
      : names,
  );
