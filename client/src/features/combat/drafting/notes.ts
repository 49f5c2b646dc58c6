import { combatant, fight, takesTurns, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { StepPrice } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { say, stepTitle } from "./words";

function priceText({ paid: count, strength }: StepPrice): string {
  return strength === undefined ? t("tokens.or_free", { count }).toLowerCase() : say("note.price", { strength, count });
}

/** This says what events, or the teammates' drafts, have done to one step. */
export function stepNote(leader: string, index: number): string | undefined {
  const { intentions, forecast } = view();
  const [command, seen] = [intentions[leader]?.commands[index], intentions[leader]?.steps[index]];
  if (!command || !seen) return undefined;
  const step = stepTitle(command, seen);
  const skipped = forecast?.skipped.find((each) => each.actor === leader && each.index === index);
  // A condition's refusal says by itself that the step is not possible.
  const refused = seen.refusal?.details.reason === "condition" ? "note.fails" : "note.impossible";
  if (seen.refusal) return say(refused, { step, why: refusalText(seen.refusal) });
  if (seen.fails) return say("note.fails", { step, why: t("composer.fails") });
  if (skipped) return say("note.skipped", { step, why: refusalText(skipped.refusal) });
  return seen.was && seen.price && say("note.was", { step, now: priceText(seen.price), was: priceText(seen.was) });
}

export function lostNote(leader: string): string | undefined {
  const count = view().intentions[leader]?.dropped;
  return count ? say("note.lost", { count }) : undefined;
}

/** The forecast's order counts, because it knows who has said that they go first in a tie. */
export function whenText(leader: string): string {
  const { order, acted, active } = fight();
  if (combatant(leader)?.waiting) return say("when.waiting");
  if (acted.includes(leader)) return say("when.next");
  const team = view().forecast?.order ?? [];
  const follows = (id: string) => team.includes(leader) && team.indexOf(id) > team.indexOf(leader);
  const isToCome = (id: string) =>
    takesTurns(id) && !acted.includes(id) && !combatant(id)?.out && !combatant(id)?.waiting;
  const before =
    order.slice(0, Math.max(0, order.indexOf(leader))).findLast((id) => isToCome(id) && !follows(id)) ?? active;
  return before ? say("when.after", { name: nameOf(before) }) : say("when.first");
}
