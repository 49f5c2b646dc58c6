import { useLayoutEffect } from "preact/hooks";
import { combatant, fight } from "../../../connection/current";
import { t } from "../../../i18n";
import { toggled } from "../../../ui/controls";
import { metresBetween } from "../../../widgets/map/geometry";
import type { Intent } from "../../../widgets/map/scene";
import { chosenObjective, intent, picking, type Picking } from "./draft";
import { aimedAt, withAlly, type Editing } from "./Fields";
import { fieldOf } from "./forms";
import type { Means } from "./pricing";
import { likelyTargets } from "./Targets";

/** A small map that framed a whole crowd would leave no room for a finger. */
export const MOST_FRAMED = 6;

/** In a turn, this hook tells the stage whom the draft can pick, and what its button would do. */
export function useIntent(editing: Editing, chosen?: Means): void {
  const { draft, context } = editing;
  const [picked, intended] = [pickingOf(editing), intentOf(editing, chosen)];
  useLayoutEffect(() => {
    if (!context.offer.act || context.offTurn) return;
    [picking.value, intent.value] = [picked, intended];
    chosenObjective.value = fieldOf(draft.verb, "objective") && draft.texts.objective;
    return () => void ([picking.value, intent.value, chosenObjective.value] = [null, null, undefined]);
  }, [JSON.stringify([context.key, context.offer.act, draft, picked, intended])]);
}

function pickingOf({ draft: { verb, targets }, set, context: { actor, onMap } }: Editing): Picking | null {
  const field = fieldOf(verb, "foe", "allies", "recipients", "area");
  if (!field || field.optional || (field.kind === "area" && onMap)) return null;
  const isHostile = field.kind === "foe" || field.kind === "area";
  const likely = [...(field.with_self ? [actor] : []), ...likelyTargets(actor, isHostile)];
  return {
    likely,
    framed: [actor, ...targets, ...likely.slice(0, MOST_FRAMED)],
    pick: (id) =>
      set(
        field.kind === "foe"
          ? aimedAt(id)
          : { targets: isHostile ? toggled(targets, id) : withAlly(field, targets, id) },
      ),
  };
}

function intentOf({ draft: { verb, targets, texts }, context: { actor } }: Editing, chosen?: Means): Intent {
  const goal = fight().objectives[texts.objective ?? ""]?.at;
  const [start, end] = [combatant(actor)?.at, fieldOf(verb, "foe") ? combatant(targets[0])?.at : goal];
  if (!start || !end) return { stretches: [], targets };
  const stops = chosen?.preview?.stops ?? [];
  const moves = stops.map((to, index) => ({
    from: stops[index - 1] ?? start,
    to,
    isMove: true,
    label: t("approach.move"),
  }));
  if (goal) return { stretches: moves, targets, goal };
  const from = stops.at(-1) ?? start;
  const charges = chosen?.command?.type === "attack" && chosen.command.charge;
  const label = charges ? t("approach.charge") : t("metres", { metres: metresBetween(from, end) ?? 0 });
  return { stretches: [...moves, { from, to: end, label }], targets };
}
