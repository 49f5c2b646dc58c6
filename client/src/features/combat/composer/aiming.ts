import { useLayoutEffect } from "preact/hooks";
import { combatant } from "../../../connection/current";
import type { Point } from "../../../protocol";
import { hasTwoEnds, shapeOf } from "./command";
import { aim } from "./draft";
import type { Editing } from "./Fields";
import { effectOf, fieldOf, wantsPlace } from "./forms";
import type { Means } from "./pricing";

/** While the draft needs a place, this hook sends the map's taps to it. It returns whether that is so. */
export function useAim({ draft, set, context }: Editing, chosen?: Means): boolean {
  const { verb, point, end } = draft;
  const displacing = effectOf(draft, chosen?.power)?.asks === "place";
  const place = fieldOf(verb, "place");
  const placing = !!place && wantsPlace(draft, place);
  const aiming =
    context.onMap &&
    !!chosen &&
    (context.offTurn?.mayAim ?? true) &&
    (displacing || placing || !!fieldOf(verb, "area", "ground", "mouths"));
  const from = displacing ? combatant(draft.targets[0])?.at : placing ? context.at : null;
  const caught = chosen?.preview?.targets ?? [];
  const firstEnd = hasTwoEnds(draft) && !end ? point : undefined;
  const pick = (at: Point) => set(firstEnd ? { end: at } : { point: at, end: undefined });
  const adjust = (at: Point) => set(end ? { end: at } : { point: at });
  const look = fieldOf(verb, "mouths") ? "is-portal" : "is-area";
  const isAtFoes = !!fieldOf(verb, "area");
  useLayoutEffect(() => {
    if (!aiming) return;
    aim.value = { pick, adjust, look, isAtFoes, from, firstEnd, point: end ?? point, shape: shapeOf(draft), caught };
    return () => void (aim.value = null);
  }, [aiming, JSON.stringify([draft, from, caught])]);
  return aiming;
}
