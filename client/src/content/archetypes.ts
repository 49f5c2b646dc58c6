import file from "../../../shared/energy_content/archetypes.json";
import type { Power } from "../protocol";
import type { Wording } from "./translated";

export interface Variant {
  name: Wording;
  synonyms?: string;
  text: Wording;
  defaults: Omit<Power, "id" | "name">;
}

export interface Archetype {
  name: Wording;
  synonyms: string;
  text: Wording;
  variants: Variant[];
}

/**
 * Archetypes keep both languages, because a search looks through both. They have a module of their own, so that they
 * are loaded only with sheets.
 */
export const ARCHETYPES = file as Archetype[];
