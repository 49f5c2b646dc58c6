import { fight } from "../../../connection/current";
import { isMet, isSecret } from "../../../connection/objectives";
import { t } from "../../../i18n";
import { middleOf, partsOf } from "../../../widgets/map/geometry";
import type { Marker, Scene } from "../../../widgets/map/scene";

/** A map whose plates stand in for the fight's list knows how each opens, and tells which have found room. */
export interface Plates extends Pick<Scene, "onPlated"> {
  openerOf: (id: string) => Marker["onPress"];
}

/** These are the objectives that have a place, and the areas that the scenery strikes each round. */
export function markers(plates?: Plates): Marker[] {
  const { objectives, hazards = [] } = fight();
  const placed = Object.entries(objectives).flatMap(([id, objective]): Marker[] => {
    const { at, name, progress, needed, rounds_left: roundsLeft, missed, defeat, consequence } = objective;
    const secret = isSecret(objective);
    const whySecret = objective.fogged ? t("fog.under") : undefined;
    const look = isMet(objective) ? "done" : missed ? "missed" : roundsLeft ? "urgent" : "open";
    const area = roundsLeft ? consequence?.attack?.area : undefined;
    const note = missed ? t(defeat ? "objective.lost" : "objective.missed") : undefined;
    const onPress = plates?.openerOf(id);
    return at
      ? [{ id, at, name, look, secret, whySecret, roundsLeft, area, note, onPress, progress: [progress, needed] }]
      : [];
  });
  const struck = hazards.flatMap(({ id, name, strength, area: whole, in_sight }): Marker[] => {
    const [area] = partsOf(whole, in_sight);
    const note = `${t("strength.n", { strength })} · ${t("hazard.each_round")}`;
    return area ? [{ id, at: middleOf(area), area, name, note, look: "hazard", onPress: plates?.openerOf(id) }] : [];
  });
  return [...placed, ...struck];
}
