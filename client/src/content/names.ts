/** Tests and the development server use this file as it is. A build replaces it: see `client/nameTable.ts`. */
import quickNpcs from "../../../shared/energy_content/quick_npcs.json";
import { messages } from "../i18n/messages";
import type { Category, QuickNpc, RaiseTerrain } from "../protocol";
import type { Wording } from "./translated";

export type Name = readonly [english: string, french: string];

export interface PowerName {
  name: Name;
  /** A power from the library has no id until it is picked, so its category stands for it. */
  id?: string;
  category?: Category;
  terrain?: RaiseTerrain["kind"];
}

export interface FoeName {
  name: Name;
  emblem?: string;
}

/** This is any object of a content file, with the fields that are read here. */
interface Thing {
  name?: Wording;
  text?: Wording;
  id?: string;
  emblem?: string;
  profile?: string;
  defaults?: { category: Category };
  terrain?: RaiseTerrain["kind"];
}

const FILES = import.meta.glob<unknown>("../../../shared/energy_content/**/*.json", { import: "default", eager: true });

/** This lists the objects whose path matches, as "/tram/plan/objectives/0" does `/objectives\/\d+$/`. */
function thingsAt(wanted: RegExp, value: unknown = FILES, path = ""): Thing[] {
  if (!value || typeof value !== "object") return [];
  const within = Object.entries(value).flatMap(([key, part]) => thingsAt(wanted, part, `${path}/${key}`));
  return wanted.test(path) ? [value, ...within] : within;
}

const namesOf = (wording?: Wording): Name[] => (wording && wording.en !== wording.fr ? [[wording.en, wording.fr]] : []);
const namesAt = (wanted: RegExp) => thingsAt(wanted).flatMap(({ name }) => namesOf(name));

const EMBLEMS: Record<string, string> = quickNpcs.emblems;

export const NAMES = {
  powers: thingsAt(/\/(powers|variants)\/\d+$/).flatMap(({ name, id, defaults, terrain }) =>
    namesOf(name).map((name): PowerName => ({ name, id, category: defaults?.category, terrain })),
  ),
  foes: [
    ...thingsAt(/\/cast\/\w+\/(sheet|quick)$/).flatMap(({ name, profile = "", emblem = EMBLEMS[profile] }) =>
      namesOf(name).map((name): FoeName => ({ name, emblem })),
    ),
    ...Object.entries(quickNpcs.emblems).map(([profile, emblem]): FoeName => ({
      name: messages[`profile.${profile as QuickNpc["profile"]}`],
      emblem,
    })),
  ],
  others: [...namesAt(/\/(people|extras)\/\w+$/), messages["extra.bystander"], messages["extra.object"]],
  places: [
    ...namesAt(/(adventure\.json|\/plan|\/attack|\/(plans|outline|terrain|objectives)\/\w+)$/),
    ...thingsAt(/\/consequence$/).flatMap(({ text }) => namesOf(text)),
    messages.lesson,
    messages["hazard.unnamed"],
  ],
};
