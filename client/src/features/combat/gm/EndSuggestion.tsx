import { fight } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialogs";
import { leastRoundsLeft, openObjectives } from "../scenery/urgency";
import { EndDialog } from "./LazyEndDialog";

/** This only suggests ending the fight when it is lost or a side has fallen, because objectives may remain. */
export function EndSuggestion() {
  const { beaten, objectives } = fight();
  const isLostToADeadline = Object.values(objectives).some(({ defeat }) => defeat);
  const playsOn = !isLostToADeadline && beaten === "foes" && !!leastRoundsLeft();
  const won = playsOn ? "end.won.but" : "end.won";
  return (
    <section class="card">
      <div class="card__body spread">
        <h3>{t(isLostToADeadline ? "objective.lost" : beaten === "foes" ? won : "end.lost")}</h3>
        {playsOn && <small>{t("end.play_on", { name: openObjectives()[0]?.[1].name ?? "" })}</small>}
        <Button look={playsOn ? undefined : "primary"} onClick={() => openDialog(<EndDialog />)}>
          {t("end")}
        </Button>
      </div>
    </section>
  );
}
