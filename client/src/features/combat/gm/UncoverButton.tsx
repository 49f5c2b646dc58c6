import { combatant, send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";

/** The hole is wider than a pawn, and on a vast map wider than the fog's grain. */
const LEAST_METRES = 4;
const SHARE_OF_THE_MAP = 0.02;

/** This lifts the fog around one combatant. */
export function UncoverButton({ id }: { id: string }) {
  const centre = combatant(id)?.at;
  if (!centre) return null;
  const diameter = Math.max(LEAST_METRES, SHARE_OF_THE_MAP * (view().fog?.width_metres ?? 0));
  return (
    <div class="field-row__uncover">
      <Button
        look="quiet"
        onClick={() => send({ type: "paint_fog", covers: false, shape: { points: [centre], diameter } })}
      >
        {t("fog.uncover")}
      </Button>
    </div>
  );
}
