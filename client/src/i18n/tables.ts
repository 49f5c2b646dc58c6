/** Tests and the development server use this file as it is. A build replaces it: see `client/messageTables.ts`. */
import { messages } from "./messages";

export type Key = keyof typeof messages;
export type Language = "en" | "fr";
export type Part = "first" | "later";
export type Table = Record<Key, string>;

const column = (index: 0 | 1) =>
  Object.fromEntries(Object.entries(messages).map(([key, wording]) => [key, wording[index]])) as Table;

export const bundled: Partial<Record<Language, Partial<Table>>> = { en: column(0), fr: column(1) };
/** A table that is not bundled is fetched in two parts: the first screen's, and that of the code loaded on demand. */
export const addresses: Partial<Record<Language, Record<Part, string>>> = {};
