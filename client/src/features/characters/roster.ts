import { view } from "../../connection/current";
import { alphabetical } from "../../i18n";
import { matches } from "../../i18n/search";
import type { CharacterView } from "../../protocol";

export const roster = (kind: CharacterView["kind"], binned = false): [string, CharacterView][] =>
  Object.entries(view().characters)
    .filter(([, character]) => character.kind === kind && !!character.binned === binned)
    .sort(([, a], [, b]) => alphabetical(a.name, b.name));

/** The party is made of the heroes who are present tonight. */
export const party = (): [string, CharacterView][] =>
  roster("hero").filter(([, { attendance }]) => attendance === "present");

/** These are the heroes of the party whom the GM can ask for a challenge. */
export const askableHeroes = (): [string, CharacterView][] => party().filter(([, { record }]) => record?.can_be_asked);

export const answersTo = ({ name, alias, notes }: CharacterView, search: string): boolean =>
  matches([name, alias, notes], search);
