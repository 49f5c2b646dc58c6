import { Footprints } from "lucide-preact";
import { combatant } from "../../../connection/current";
import { t } from "../../../i18n";
import type { Barred } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { Rule } from "../../../ui/rules";
import type { Draft, DraftContext } from "./draft";
import { barredText, OtherTile } from "./Verbs";

interface Props {
  context: DraftContext;
  barred?: Barred;
  onPick: (verb: Draft["verb"], power?: string) => void;
}

/** This stands in for the draft when the usual action is not on offer, so that the player is told why. */
export function Hindered({ context, barred, onPick }: Props) {
  const { actor, prompt, offer, onMap, reserve, offTurn } = context;
  const isDrained = reserve === 0 && barred?.why.reason !== "condition";
  const hasStep =
    !!offer.act && isDrained && !!offer.verbs?.includes("move") && (onMap || !!combatant(actor)?.engaged_by);
  const isSpent = isDrained && barred?.why.reason === "not_enough_energy";
  return (
    <>
      <div class={offTurn ? undefined : "card"}>
        <div class="card__body">
          {!hasStep && !isSpent && barred?.verbs[0] && <span class="tag">{t(`verb.${barred.verbs[0]}`)}</span>}
          <p class="composer__hint" role="status">
            {hasStep
              ? t("composer.step_left")
              : isSpent
                ? t("composer.drained")
                : barred
                  ? barredText(barred)
                  : t("composer.nothing")}
            {barred?.why.reason === "condition" && <Rule topic="upkeep" />}
          </p>
          {hasStep && (
            <Button icon={Footprints} onClick={() => onPick("move", "step")}>
              {t("means.step")}
            </Button>
          )}
        </div>
      </div>
      {!prompt && <OtherTile context={context} hint={t("composer.what_is_left")} onPick={onPick} />}
    </>
  );
}
