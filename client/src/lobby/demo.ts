import { api, newId } from "../connection/http";
import { t } from "../i18n";
import type { Accepted, Command, Entrance, Point, Sheet, TableGrant } from "../protocol";
import { quickNpc, readyMadeHeroes } from "./readyMade";

const villain = (): Sheet => ({
  name: "Scoria",
  emblem: "flame",
  rank: 7,
  energy: 6,
  recovery: 6,
  vigour: 10,
  powers: [
    { id: "cinder_rain", name: t("power.cinder_rain"), category: "off_d", modifier: 1 },
    { id: "white_fever", name: t("power.white_fever"), category: "off_d", nature: "mental" },
    { id: "slag_crust", name: t("power.slag_crust"), category: "def" },
    { id: "fire_wall", name: t("power.fire_wall"), category: "sup" },
  ],
});

/** A fight that is ready to play. Its heroes have no player: the GM runs them until someone picks one. */
export async function setUpDemo({ table, token }: TableGrant): Promise<void> {
  const run = async (command: Command) =>
    (await api<Accepted>(`tables/${table}/commands`, token, { ...command, id: newId() })).result;
  const combatants: Entrance[] = [];
  async function cast(command: Command, ...places: Point[]) {
    const { character = "" } = await run(command);
    combatants.push(...places.map((at) => ({ character, at })));
    return character;
  }
  const { volta, alize, menhir, origami } = readyMadeHeroes();
  await cast({ type: "add_character", sheet: volta, hero: true }, [-20, 8]);
  await cast({ type: "add_character", sheet: alize, hero: true }, [-6, -9]);
  await cast({ type: "add_character", sheet: menhir, hero: true }, [-10, 6]);
  await cast({ type: "add_character", sheet: origami, hero: true }, [-6, 9]);
  await cast({ type: "add_character", sheet: villain() }, [13, -6]);
  const stokers = await cast(quickNpc(t("demo.minion"), 2, "brawler", 4), [8, 14], [19, 9], [-15, -3], [23, -11]);
  await run({ type: "set_orders", characters: [stokers], orders: { defence: "stay_up" } });
  await run({ type: "start_encounter", combatants, map: true });
  await run({
    type: "add_terrain",
    name: t("power.fire_wall"),
    kind: "harmful",
    rank: 3,
    shape: { start: [5, 6], end: [19, 2] },
  });
  await run({ type: "add_objective", name: t("demo.objective"), needed: 6 });
}
