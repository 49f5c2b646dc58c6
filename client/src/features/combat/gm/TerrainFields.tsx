import { t } from "../../../i18n";
import { Choice, TextField } from "../../../ui/controls";
import { NatureChoice } from "../../../widgets/sheet/choices";
import type { Draft } from "../composer/draft";

/** Terrain that a combatant makes has no `nature` to choose, because it takes that of the power. */
export type TerrainDraft = Pick<Draft, "name" | "terrain"> & { nature?: string };
const TERRAIN_KINDS: TerrainDraft["terrain"][] = ["solid", "harmful", "hindering", "dampening"];

export function TerrainFields({
  plan,
  set,
  portals,
}: {
  plan: TerrainDraft;
  set: (change: Partial<TerrainDraft>) => void;
  portals?: boolean;
}) {
  return (
    <>
      <TextField label={t("name")} hint={t("terrain.example")} value={plan.name} onChange={(name) => set({ name })} />
      <Choice
        label={t("terrain.kind")}
        options={[...TERRAIN_KINDS, ...(portals ? (["portal"] as const) : [])].map((kind) => [
          kind,
          t(`terrain.${kind}`),
        ])}
        chosen={[plan.terrain]}
        hint={t(`terrain.${plan.terrain}.hint`)}
        onPick={(terrain) => set({ terrain })}
      />
      {plan.terrain === "harmful" && plan.nature !== undefined && (
        <NatureChoice label={t("power_detail.nature")} chosen={[plan.nature]} onPick={(nature) => set({ nature })} />
      )}
    </>
  );
}
