import { characterOf, combatant, fight, isMineToDecide, view } from "../../connection/current";
import { t } from "../../i18n";
import { aboutToPay } from "../../ui/aboutToPay";
import { Choice, classes } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { nameOf } from "../../ui/names";
import { Chips, Segments } from "../../ui/quantities";
import { isWide } from "../../ui/screen";
import { tab } from "../../ui/tabs";
import { CallButtons } from "./calls/lazy";
import { openCombatant } from "./CombatantDialog";
import { chooseHero, focusedHero, myCombatants } from "./focus";
import { threatText } from "./forecasts";
import { StandingOffers } from "./StandingOffers";
import { conditionsOf } from "./Status";
import { TurnButtons } from "./TurnButtons";

export function Tray() {
  const id = focusedHero();
  const hero = combatant(id);
  if (!id || !hero) return null;
  const mine = myCombatants().filter((each) => !combatant(each)?.copy);
  const conditions = hero.out ? [t("status.out")] : conditionsOf(id);
  const composing = view().offers[id]?.act && (isWide.value || tab.value === "play");
  const asked = view().prompts.filter(({ blocks, actor }) => blocks && isMineToDecide(actor));
  const look = classes(
    "tray",
    !!view().can_call?.[id] && "with-calls",
    asked.some(({ choices }) => choices) && "is-defending",
    asked.some(({ kind }) => kind === "assist") && "is-protecting",
  );
  return (
    <section class={look} aria-label={hero.name}>
      {mine.length > 1 && (
        <Choice
          bare
          label={t("side.heroes")}
          options={mine.map((each) => [each, nameOf(each)])}
          chosen={[id]}
          onPick={chooseHero}
        />
      )}
      <button type="button" class="tray__figures" onClick={() => openCombatant(id)}>
        <span class="label">
          {t("reserve")}{" "}
          <b class="is-energy">
            {hero.reserve}/{hero.energy}
          </b>
        </span>
        <span class="label">
          {t("defence")} <b class="is-defence">{hero.defence}</b>
        </span>
        <span class="label">
          {t("vigour")}{" "}
          <b class="is-vigour">
            {hero.vigour}/{hero.max_vigour}
          </b>
        </span>
        <Segments count={hero.vigour ?? 0} of={hero.max_vigour} />
        <span class="tray__well">
          <Face id={id} />
          <Chips count={hero.reserve ?? 0} of={hero.energy} lifted={composing ? aboutToPay.value : 0} />
          <span class="label tray__stress">
            {t("stress")} <b>{characterOf(id)?.stress}</b>
          </span>
        </span>
        {conditions.length > 0 && <small class="tray__conditions">{conditions.join(" · ")}</small>}
        {!isWide.value && <Threat id={id} />}
      </button>
      {!isWide.value && <TrayButtons />}
      <CallButtons actor={id} />
    </section>
  );
}

function Threat({ id }: { id: string }) {
  const threat = view().threats[id];
  if (combatant(id)?.out) return view().offers[id]?.second_wind ? null : <small class="threat">{t("tray.out")}</small>;
  // The forecast assumes the best defence, which is no longer open to a hero who has answered.
  const hasAnswered = fight().stack.some((frame) => frame.frame === "action" && frame.defences?.[id]?.chosen);
  if (!threat || hasAnswered || view().offers[id]?.act || view().prompts.length) return null;
  return <small class="threat">{threatText(threat)}</small>;
}

/** A phone has these under the thumb, in the tray. A laptop has them with the decision. */
export function TrayButtons() {
  const id = focusedHero();
  if (!id) return null;
  return (
    <>
      {isWide.value && <Threat id={id} />}
      <StandingOffers />
      <TurnButtons actor={view().offers[id]?.led_by ?? id} />
    </>
  );
}
