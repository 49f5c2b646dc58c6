import { BookPlus, Clapperboard, Target, Users } from "lucide-preact";
import { isBusy, send, view } from "../../connection/current";
import { listed, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { confirmThen, openDialog } from "../../ui/dialogs";
import { notify } from "../../ui/toasts";
import { party } from "../characters/roster";
import { AskChallengeDialog, CloseSessionButton } from "./lazy";

/** With these, the GM moves the campaign on. */
export function CalendarButtons() {
  const { scenario, scene } = view().campaign;
  const supported = party().filter(([, { record }]) => record?.reliefs?.includes("team"));
  const teamScene = () =>
    confirmThen(
      t("calendar.team.sure", { names: listed(supported.map(([, { name }]) => name)) }),
      t("cause.team"),
      () => send({ type: "relieve_stress", through: "team", characters: supported.map(([id]) => id) }),
    );
  return (
    <div class="row">
      <Button icon={Target} onClick={() => openDialog(<AskChallengeDialog />)}>
        {t("challenge.ask")}
      </Button>
      <Button
        icon={Clapperboard}
        disabled={isBusy()}
        onClick={async () => (await send({ type: "new_scene", scene })) && notify(t("calendar.scene_counted"))}
      >
        {t("calendar.new_scene")}
      </Button>
      {supported.length > 0 && (
        <Button icon={Users} onClick={teamScene}>
          {t("cause.team")}
        </Button>
      )}
      <CloseSessionButton />
      <Button
        icon={BookPlus}
        onClick={() =>
          confirmThen(t("calendar.scenario.hint"), t("calendar.new_scenario"), () =>
            send({ type: "new_scenario", scenario }),
          )
        }
      >
        {t("calendar.new_scenario")}
      </Button>
    </div>
  );
}
