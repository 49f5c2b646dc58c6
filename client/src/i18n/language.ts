import { effect, signal } from "@preact/signals";
import { stored } from "../browser/stored";
import { addresses, bundled, type Language, type Part, type Table } from "./tables";

const RETRY_MS = 3000;

const preferred = navigator.languages.find((tag) => /^(en|fr)\b/.test(tag));
const chosen = stored<Language>("language", preferred?.startsWith("fr") ? "fr" : "en");
const tables = signal(bundled);
let lastAsked: Language;

/** This is the language on show. It follows the reader's choice once the messages for that choice have arrived. */
export const language = signal<Language>(chosen.peek() === "fr" ? "fr" : "en");
effect(() => void (document.documentElement.lang = language.value));

export const table = (): Partial<Table> => tables.value[language.value] ?? {};
export const languageFiles = Object.values(addresses).flatMap((parts) => Object.values(parts));

const downloads = new Map<string, Promise<void>>();

async function download(wanted: Language, address: string): Promise<void> {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
  const messages = (await answer.json()) as Partial<Table>;
  tables.value = { ...tables.peek(), [wanted]: { ...tables.peek()[wanted], ...messages } };
}

async function load(wanted: Language, part: Part): Promise<void> {
  const address = addresses[wanted]?.[part];
  if (!address) return;
  if (!downloads.has(address)) downloads.set(address, download(wanted, address));
  try {
    await downloads.get(address);
  } catch (error) {
    downloads.delete(address);
    throw error;
  }
}

const fetched = (wanted: Language, ...parts: Part[]): Promise<boolean> =>
  Promise.all(parts.map((part) => load(wanted, part))).then(
    () => true,
    () => false,
  );

/** Code that loads on demand must wait for this before it words anything. */
export const loadLaterMessages = (): Promise<void> => load(language.peek(), "later");

/** The result is false if the language cannot be fetched, in which case nothing changes. */
export async function chooseLanguage(wanted: Language): Promise<boolean> {
  lastAsked = wanted;
  const parts: Part[] = wanted === language.peek() ? ["first"] : ["first", "later"];
  if (!(await fetched(wanted, ...parts))) return false;
  if (lastAsked === wanted) language.value = chosen.value = wanted;
  return true;
}

/** The browser is slow to load a language's rules, and would otherwise do so while it draws the first screen. */
export function loadLanguageRules(): void {
  new Intl.PluralRules(language.peek()).select(2);
  new Intl.NumberFormat(language.peek()).format(2);
  new Intl.ListFormat(language.peek()).format([]);
}

/** Nothing can be worded before this ends, so it tries until it succeeds. */
export async function loadLanguage(): Promise<void> {
  while (!(await fetched(language.peek(), "first"))) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  // Another tab may change the choice.
  chosen.subscribe((next) => void chooseLanguage(next));
}
