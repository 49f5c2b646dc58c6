import { combatant, fight } from "../../connection/current";
import { Face } from "../../ui/Emblem";
import { classes } from "../../ui/controls";
import { Figures } from "../../ui/quantities";
import { nameOf } from "../../ui/names";
import { numbered } from "../../ui/shortNames";
import { alphabetical, t } from "../../i18n";
import { pickOrOpen } from "./CombatantDialog";
import { aim, intent, picking } from "./composer/draft";
import { likelyTargets } from "./composer/Targets";
import { focusedHero } from "./focus";
import { LazyMap } from "./map/LazyMap";
import { IncomingBlows } from "./team/lazy";

/**
 * Above a phone's decision, the map or the faces pick the target, and take whatever room the decision leaves. Off turn
 * they only show the fight.
 */
export function TurnStage() {
  const isAiming = !!aim.value;
  return (
    <section class={classes("turn-stage", isAiming && "is-aiming")} aria-label={t("stage")}>
      {/* The key gives the camera back to the frame after it was moved to aim. */}
      {fight().map && <LazyMap key={isAiming} small />}
      <Faces />
    </section>
  );
}

function Faces() {
  const likely = picking.value?.likely ?? likelyTargets(focusedHero() ?? fight().active ?? "", true);
  // The likeliest target changes with each attack, and a face must stay where the finger last found it.
  const ids = likely.toSorted((a, b) => alphabetical(nameOf(a), nameOf(b)));
  return (
    <div class="faces" style={{ "--count": ids.length }}>
      {ids.map((id) => {
        const fighter = combatant(id);
        const [stem, number] = numbered(nameOf(id));
        const isPicked = picking.value ? !!intent.value?.targets.includes(id) : undefined;
        return (
          fighter && (
            <button key={id} type="button" aria-pressed={isPicked} onClick={() => pickOrOpen(id)}>
              <Face id={id} />
              <b class="name">{stem}</b>{" "}
              {number && (
                <b class="faces__number" data-sign={Number(number) ? t("number_sign") : ""}>
                  {number}
                </b>
              )}
              <Figures of={fighter} />
              <IncomingBlows id={id} />
            </button>
          )
        );
      })}
    </div>
  );
}
