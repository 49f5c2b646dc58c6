import { characterOf, combatant } from "../../../connection/current";
import { listed, someOf, t } from "../../../i18n";
import type { Preview, Quote, Verb } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { isFoe } from "../foes";

const given = (...notes: (string | false | undefined)[]) => notes.filter((note): note is string => !!note);

/** These sentences say what the job needs, and how the chosen amount falls short of it or wastes tokens. */
export function needNotes(verb: Verb, { needed }: Pick<Preview, "needed">, quote?: Quote): string[] {
  if (needed === 0) return [t("needs.nothing", { verb })];
  const short = needed !== undefined && quote ? needed - quote.working.strength : 0;
  return given(
    needed !== undefined && t("needs.strength", { verb, needed }),
    short > 0 && t("needs.short", { verb, count: short, strength: quote?.working.strength ?? 0 }),
    quote?.wasteful && t("composer.wasteful"),
  );
}

/** These sentences say what a move leads to, apart from its price. */
export const moveNotes = ({ moves, crossing, harms, forecloses, quotes }: Preview): string[] =>
  given(
    !!quotes[0]?.approach && t("approach.included", { count: quotes[0].approach }),
    !!moves && t("move.several", { count: moves }),
    crossing.length > 0 && t("composer.crossing", { names: listed(crossing) }),
    harms && t("move.harms"),
    forecloses && t("move.forecloses"),
  );

export const coverWarning = ({ abandons, leaves }: Partial<Preview> = {}): string =>
  given(
    abandons && t("move.abandons", { names: someOf(abandons.map(nameOf)) }),
    leaves && t("move.leaves", { names: someOf(leaves.map(nameOf)) }),
  ).join(" ");

/** Sides do not restrict targets, so a hero who aims at an ally or a bystander is only warned. */
export function targetWarning(payer: string, target = ""): string | undefined {
  const isSpared = !!combatant(target) && !isFoe(target) && characterOf(target)?.kind !== "object";
  return isSpared && combatant(payer)?.side === "heroes" ? t("composer.not_a_foe") : undefined;
}

/** An empty area is only warned of, because it may be aimed at someone unseen. */
export function areaWarning(actor: string, payer: string, caught: string[]): string | undefined {
  if (!caught.length) return t("composer.caught.nobody");
  const allies = caught.filter((id) => id !== actor && combatant(id)?.side === combatant(payer)?.side);
  const named = { count: allies.length, names: someOf(allies.map(nameOf)) };
  if (caught.includes(actor)) return t("composer.caught.self", named);
  return allies.length ? t("composer.caught.allies", named) : undefined;
}
