import { combatant } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { uncoverAround } from "./uncovering";

/** This lifts the fog around one combatant. */
export function UncoverButton({ id }: { id: string }) {
  if (!combatant(id)?.at) return null;
  return (
    <div class="field-row__uncover">
      <Button look="quiet" onClick={() => uncoverAround(id)}>
        {t("fog.uncover")}
      </Button>
    </div>
  );
}
