import { CloudFog } from "lucide-preact";
import { characterOf, fight } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { confirmThen } from "../../../ui/dialogs";
import { paintFog } from "../../tableMap/paintFog";
import "./scenery.css";
import { say } from "./words";

const uncover = () => paintFog({ covers: false, shape: null });

/** The GM sees through the fog, and so could miss that a fight has begun with nobody for the players to face. */
export function AllUnderFog() {
  const foes = Object.entries(fight().combatants).filter(
    ([id, { side }]) => side !== "heroes" && characterOf(id)?.kind === "npc",
  );
  if (!foes.some(([, { fogged_as }]) => fogged_as) || foes.some(([, { visibility }]) => visibility !== "hidden"))
    return null;
  return (
    <section class="cue-reminder" role="status">
      <CloudFog size={20} aria-hidden />
      <p>{say("all_under_fog")}</p>
      <Button onClick={() => confirmThen(t("fog.uncover.all.sure"), t("fog.uncover.all"), uncover)}>
        {say("all_under_fog.lift")}
      </Button>
    </section>
  );
}
