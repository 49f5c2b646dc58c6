import { senderFor } from "../../connection/http";
import { demo, demoEncounter, readyMadeHeroes } from "../../content";
import { t } from "../../i18n";
import type { Entrance, Sheet, TableGrant } from "../../protocol";
import { warn } from "../../ui/toasts";
import { drawnMap, uploadDrawnMap } from "../plans/drawnMap";
import { enrol } from "../plans/readyMade";
import { standIn } from "../tableMap/standIn";

/** The demo starts a ready-made encounter. Its heroes have no player, so the GM runs them until they are picked. */
export async function setUpDemo({ table, token }: TableGrant): Promise<void> {
  const send = senderFor(table, token);
  const { plan, cast } = demoEncounter();
  const picture = drawnMap(demo().encounter).catch(() => undefined);
  const heroes: Entrance[] = [];
  for (const [id, at] of Object.entries(demo().heroes)) {
    const made = await send({ type: "add_character", sheet: readyMadeHeroes()[id]?.sheet as Sheet, hero: true });
    heroes.push({ character: made?.character ?? "", at });
  }
  const foes = (await enrol(cast, send)) ?? {};
  for (const [id, orders] of Object.entries(demo().orders))
    await send({ type: "set_orders", characters: [foes[id]?.[0]?.character ?? ""], orders });
  await send({ type: "start_encounter", combatants: [...heroes, ...Object.values(foes).flat()], map: plan.map });
  for (const element of plan.terrain ?? []) await send({ type: "add_terrain", ...element });
  for (const objective of plan.objectives ?? []) await send({ type: "add_objective", ...objective });
  // The table opens without waiting for the upload, which takes longer than everything above.
  void picture.then((drawn) => (drawn ? layDown(drawn, { table, token }, plan.width_metres ?? 1) : giveUp()));
}

async function layDown(picture: Blob, grant: Pick<TableGrant, "table" | "token">, width_metres: number): Promise<void> {
  const shown = { table: grant.table, url: URL.createObjectURL(picture), width_metres };
  standIn.value = shown;
  try {
    const image = await uploadDrawnMap(picture, grant);
    standIn.value = { ...shown, image };
    await senderFor(grant.table, grant.token)({ type: "set_background", image, width_metres });
  } catch {
    giveUp();
  }
}

function giveUp(): void {
  standIn.value = undefined;
  warn(t("plan.ready.no_picture"));
}
