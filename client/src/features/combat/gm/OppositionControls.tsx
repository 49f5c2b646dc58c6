import { Eye, Plus } from "lucide-preact";
import { combatant, fight } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialogs";
import { VisibilityChoice } from "../../characters/VisibilityChoice";
import { ComputerButton } from "./ComputerButton";
import { AddDialog } from "./LazyAddDialog";
import { reveal } from "./revealing";
import { UncoverButton } from "./UncoverButton";

/** The GM has these beside the opposition's heading. */
export function OppositionButtons() {
  const masked = Object.values(fight().combatants).some(
    ({ visibility }) => visibility === "masked" || visibility === "energy",
  );
  return (
    <div class="row row--tight">
      <ComputerButton />
      <Button look="quiet" icon={Plus} onClick={() => openDialog(<AddDialog />)}>
        {t("add")}
      </Button>
      <Button look={masked ? "foe" : "quiet"} icon={Eye} onClick={() => reveal(masked ? "revealed" : "masked")}>
        {t(masked ? "reveal.all" : "reveal.mask_all")}
      </Button>
    </div>
  );
}

/** The GM has these on each NPC's row. */
export function NpcControls({ id }: { id: string }) {
  const fighter = combatant(id);
  if (!fighter) return null;
  return (
    <>
      {fighter.fogged_as && <UncoverButton id={id} />}
      <VisibilityChoice
        name={fighter.name}
        value={fighter.fogged_as ?? fighter.visibility}
        onPick={(visibility) => reveal(visibility, [id])}
      />
    </>
  );
}
