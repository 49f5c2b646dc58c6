import { BookPlus, Clapperboard, ClipboardCheck, Target, Users } from "lucide-preact";
import { isBusy, isGm, send, view } from "../../connection/current";
import { listed, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { closeDialogs, confirmThen, openDialog } from "../../ui/dialogs";
import { lazyDialog } from "../../ui/lazy";
import { notify } from "../../ui/toasts";
import { party } from "../characters/roster";
import { fightName, sessionTitle } from "./names";

export const AskChallengeDialog = lazyDialog(async () => (await import("./AskChallenge")).AskChallengeDialog);
const CloseSessionDialog = lazyDialog(async () => (await import("./CloseSession")).CloseSessionDialog);

export const CloseSessionButton = ({ look }: { look?: "loud" }) => (
  <Button look={look} icon={ClipboardCheck} onClick={() => [closeDialogs(), openDialog(<CloseSessionDialog />)]}>
    {t("calendar.close", { number: view().campaign.session })}
  </Button>
);

/** The calendar shows where the campaign stands, and lets the GM move it on. */
export function Calendar() {
  const { scenario, session, scene } = view().campaign;
  // The rules also count a scene at each end of a fight, so their number would not be the one that everyone sees.
  const { stage } = view().story;
  const supported = party().filter(([, { record }]) => record?.reliefs?.includes("team"));
  const teamScene = () =>
    confirmThen(
      t("calendar.team.sure", { names: listed(supported.map(([, { name }]) => name)) }),
      t("cause.team"),
      () => send({ type: "relieve_stress", through: "team", characters: supported.map(([id]) => id) }),
    );
  return (
    <section class="stack">
      <span class="label">
        {[
          t("calendar.scenario", { number: scenario }),
          sessionTitle(session),
          fightName(view().memory.fight) || (stage && t("calendar.scene", { number: stage.number })),
        ]
          .filter(Boolean)
          .join(" · ")}
      </span>
      {isGm() && (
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
      )}
    </section>
  );
}
