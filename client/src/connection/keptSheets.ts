/** The browser keeps each seat's own heroes as it last saw them, to be read while the server is off. */
import { records } from "../browser/records";
import type { CharacterView, View } from "../protocol";

export interface KeptHero {
  character: CharacterView;
  bonds: { name: string; score: number }[];
}

export interface KeptSheets {
  time: number;
  heroes: KeptHero[];
  shows: { money?: boolean; reputation?: boolean };
}

const kept = records<KeptSheets>("kept-sheets");

export const keptSheets = (table: string, seat?: string): KeptSheets | undefined => kept.all.value[`${table}/${seat}`];

export function forgetSheets(table: string, seat?: string): void {
  if (kept.all.peek()[`${table}/${seat}`]) kept.set(`${table}/${seat}`, undefined);
}

export function ownSheets({ you, characters, campaign, table: { settings } }: View): Omit<KeptSheets, "time"> {
  const bonds = settings.relationships ? Object.values(campaign.relationships) : [];
  const heroes = Object.entries(characters)
    .filter(([, { kind, seat, binned }]) => kind === "hero" && !binned && !!seat && seat === you.seat)
    .map(([id, character]) => ({
      character,
      bonds: bonds.filter((bond) => bond.character === id).map(({ name, score }) => ({ name, score })),
    }));
  return { heroes, shows: { money: settings.money, reputation: settings.reputation } };
}

export function keepSheets(table: string, seat: string, sheets: Omit<KeptSheets, "time">): void {
  if (sheets.heroes.length) kept.set(`${table}/${seat}`, { ...sheets, time: Date.now() });
  else forgetSheets(table, seat);
}
