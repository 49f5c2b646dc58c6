import { combatant, everyone, fight, isExtra } from "../../../connection/current";
import { isMet } from "../../../connection/objectives";
import { t } from "../../../i18n";
import type { Hazard, Point, Whom } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { encloses } from "../../../widgets/map/geometry";
import { LazyMap } from "../map/LazyMap";
import { NOBODY, type PlaceProps, type Setting } from "./setting";
import { say } from "./words";
import "./scenery.css";

/** A mere place is ringed at arm's reach, so that it shows among the pawns. */
function Place({ at, diameter, onPick }: PlaceProps) {
  const shape = { centre: at, diameter: diameter ?? 2 * (fight().map?.reach ?? 1) };
  const isInside = (place?: Point | null) => diameter && place && encloses(shape, place, 0);
  const caught = everyone().filter((id) => isInside(combatant(id)?.at));
  return (
    <div class="placing">
      <LazyMap
        small
        placing={{ look: "is-area", point: at, shape, caught, pick: (to) => onPick(to), adjust: onPick }}
      />
      <small>{say("place")}</small>
    </div>
  );
}

function middleOfTheFight(): Point {
  const places = everyone().flatMap((id) => {
    const at = combatant(id)?.at;
    return at ? [at] : [];
  });
  const mean = (axis: 0 | 1) => Math.round(places.reduce((sum, at) => sum + at[axis], 0) / (places.length || 1));
  return [mean(0), mean(1)];
}

export const fightSetting = (): Setting => ({
  named: everyone().map((id) => ({ id, name: nameOf(id), isExtra: isExtra(id) })),
  idsOf: ({ targets = [], parts = [], heroes = [] }) =>
    everyone().filter((id) => {
      const { part = "", character = "", copy } = combatant(id) ?? {};
      return targets.includes(id) || parts.includes(part) || (heroes.includes(character) && !copy);
    }),
  naming: (targets) => ({ ...NOBODY, targets }),
  objectives: Object.entries(fight().objectives).flatMap(([id, each]) => (isMet(each) ? [] : { id, name: each.name })),
  Place: fight().map ? Place : undefined,
  middle: middleOfTheFight(),
  round: fight().round,
});

/** A draft outlives those whom it names, and the map that it was placed on. */
export const stillThere = <T extends Whom>(whom: T): T => ({
  ...whom,
  targets: whom.targets?.filter((id) => combatant(id)),
});

export const readyToSend = (hazard: Hazard): Hazard => ({
  ...stillThere(hazard),
  name: hazard.name.trim() || t("hazard.unnamed"),
  area: fight().map ? hazard.area : null,
});
