import { combatant } from "../connection/current";
import { alphabetical, someOf, t } from "../i18n";
import { withoutIsolates } from "../i18n/direction";
import { grouped, numbered } from "./shortNames";

export const nameOf = (id: string | null | undefined): string => combatant(id)?.name ?? t("someone");

/** This lists a few of these combatants, and names each group once. */
export const someNames = (ids: string[]): string => someOf(grouped(ids.map(nameOf).sort(alphabetical)));

/** A heading that wraps must not leave a name's number alone on the next line. */
export const unbrokenName = (id: string | null | undefined): string =>
  numbered(nameOf(id)).filter(Boolean).join("\u00a0");

const COPIED_LETTERS = 60;

/** The name is cut between whole characters, so that it leaves room for the word "copy". */
export const copyName = (name: string): string =>
  withoutIsolates(t("roster.copy_of", { name: [...name].slice(0, COPIED_LETTERS).join("") }));
