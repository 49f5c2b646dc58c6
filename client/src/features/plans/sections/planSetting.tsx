import { view } from "../../../connection/current";
import { t } from "../../../i18n";
import type { Plan } from "../../../protocol";
import { NOBODY, type Setting } from "../../combat/scenery/setting";
import { say } from "../../combat/scenery/words";
import { partNames } from "../planScene";

/** The plan's own map is beside the form, and whatever has a place is dragged there. */
const Place = () => <small>{say("place.plan")}</small>;

/** A plan's keys may come from another table, so the prefix keeps a hero's id from being taken for one. */
const asNamed = (hero: string) => `hero ${hero}`;

export function planSetting({ cast = [], extras = [], objectives = [], map }: Plan): Setting {
  const names = partNames(cast);
  const party = Object.entries(view().characters).filter(([, { kind, binned }]) => kind === "hero" && !binned);
  const heroIds = party.map(([id]) => id);
  const isPart = (id: string) => [...cast, ...extras].some(({ key }) => key === id);
  return {
    named: [
      ...party.map(([id, { name }]) => ({ id: asNamed(id), name, isExtra: false })),
      ...cast.map(({ key, count }, index) => ({ id: key ?? "", name: names[index] ?? "", count, isExtra: false })),
      ...extras.map(({ key, name, kind, count }) => ({
        id: key ?? "",
        name: name.trim() || t(`extra.${kind}`),
        count,
        isExtra: true,
      })),
    ],
    idsOf: ({ parts = [], heroes = [] }) => [
      ...heroIds.filter((id) => heroes.includes(id)).map(asNamed),
      ...parts.filter(isPart),
    ],
    naming: (ids) => ({
      ...NOBODY,
      parts: ids.filter(isPart),
      heroes: heroIds.filter((id) => ids.includes(asNamed(id))),
    }),
    caveat: ({ heroes }) => (heroes?.length ? say("whom.exported") : undefined),
    objectives: objectives.map(({ key, name }) => ({ id: key ?? "", name: name.trim() || t("plan.unnamed") })),
    Place: map ? Place : undefined,
    middle: [0, -6 * objectives.filter(({ at }) => at).length],
    round: 1,
  };
}
