import heroes from "../../../shared/energy_content/heroes.json";
import { language } from "../i18n/language";
import type { Wording } from "./translated";

const PHRASES: Wording[] = Object.values(heroes).flatMap(({ sheet }) => [...sheet.complications, ...sheet.outlets]);

/**
 * A ready-made hero's complication or outlet reads in the reader's language. The view keeps it as it is stored,
 * because commands name a complication by its text.
 */
export const heroPhrase = (text: string): string =>
  PHRASES.find(({ en, fr }) => text === en || text === fr)?.[language.value] ?? text;
