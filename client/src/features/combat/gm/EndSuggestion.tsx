import { fight } from "../../../connection/current";
import { isMet } from "../../../connection/objectives";
import { listed, t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialogs";
import { EndDialog } from "./LazyEndDialog";

/** This only suggests ending the fight when it is lost or a side has fallen, because objectives may remain. */
export function EndSuggestion() {
  const { beaten, objectives, outcome_reason: reason } = fight();
  const isLostToADeadline = reason === "lost_to_a_deadline";
  // A secret objective counts too, since its deadline runs all the same.
  const left = Object.values(objectives).filter((each) => !isMet(each) && !each.missed);
  const playsOn = !isLostToADeadline && beaten === "foes" && left.some((each) => each.rounds_left);
  const won = playsOn ? "end.won.but" : "end.won";
  return (
    <section class="card">
      <div class="card__body spread">
        <h3>{t(isLostToADeadline ? "objective.lost" : beaten === "foes" ? won : "end.lost")}</h3>
        {playsOn && <small>{t("end.play_on", { name: listed(left.map(({ name }) => name)) })}</small>}
        <Button look={playsOn ? undefined : "primary"} onClick={() => openDialog(<EndDialog />)}>
          {t("end")}
        </Button>
      </div>
    </section>
  );
}
