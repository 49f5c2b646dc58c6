import { combatant } from "../connection/current";
import { t } from "../i18n";
import { withoutIsolates } from "../i18n/direction";

export const nameOf = (id: string | null | undefined): string => combatant(id)?.name ?? t("someone");

/** This parts a name such as "Stoker 2" or "Volta (2)" from its number, which is empty if it has none. */
export function numbered(name: string): [stem: string, number: string] {
  const [, stem = name, number = ""] = /^(.+) (\d+|\(\d+\))$/.exec(name) ?? [];
  return [stem, number];
}

/** A heading that wraps must not leave a name's number alone on the next line. */
export const unbrokenName = (id: string | null | undefined): string =>
  numbered(nameOf(id)).filter(Boolean).join("\u00a0");

const COPIED_LETTERS = 60;

/** The name is cut between whole characters, so that it leaves room for the word "copy". */
export const copyName = (name: string): string =>
  withoutIsolates(t("roster.copy_of", { name: [...name].slice(0, COPIED_LETTERS).join("") }));
