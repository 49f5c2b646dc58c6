import { isGm, send } from "../../../connection/current";
import { t, word } from "../../../i18n";
import { MAX_STRESS, STRESS_BOXES } from "../../../protocol";
import { Button, classes } from "../../../ui/controls";
import { Corrections } from "./Corrections";
import { type RecordProps } from "./props";

const BOXES = Array.from({ length: MAX_STRESS }, (_, index) => index + 1);

export function Health({ id: character, character: { kind, stress, states }, record }: RecordProps) {
  const hero = kind === "hero";
  if (!hero && !isGm()) return null;
  return (
    <section class="stack">
      <h3>{t("record.health")}</h3>
      {hero && (
        <>
          <div class="track" role="img" aria-label={`${t("stress")} ${stress}`}>
            {BOXES.map((box) => (
              <i key={box} class={classes(box <= (stress ?? 0) && "is-full", box >= STRESS_BOXES && "is-grave")}>
                {box >= STRESS_BOXES && box}
              </i>
            ))}
          </div>
          <small>{t("record.thresholds")}</small>
        </>
      )}
      {states.map((state) => (
        <p key={state}>
          <b>{word("state", state)}</b> <small>{word("toll", state)}</small>
        </p>
      ))}
      {isGm() && (
        <div class="row">
          {hero &&
            [1, 2].map((amount) => (
              <Button
                key={amount}
                disabled={amount > record.scene_stress_left}
                onClick={() => send({ type: "give_stress", character, amount })}
              >
                {t("record.give_stress", { amount })}
              </Button>
            ))}
          {hero &&
            (["outlet", "team"] as const).map((through) => (
              <Button
                key={through}
                disabled={!record.reliefs?.includes(through)}
                onClick={() => send({ type: "relieve_stress", characters: [character], through })}
              >
                {t(`cause.${through}`)} −1
              </Button>
            ))}
          {(["exhausted", "wounded"] as const).map((state) => (
            <Button key={state} onClick={() => send({ type: "afflict", character, state })}>
              {t(`afflict.${state}`)}
            </Button>
          ))}
          {record.remedies.map((remedy) => (
            <Button key={remedy} look="foe" onClick={() => send({ type: "cure", character, remedy })}>
              {t(`cause.${remedy}`)}
            </Button>
          ))}
        </div>
      )}
      {isGm() && hero && <small class="screen-only">{t("record.limits", { left: record.scene_stress_left })}</small>}
      {hero && <Corrections id={character} fields={[["stress", stress ?? 0, 0, MAX_STRESS]]} />}
    </section>
  );
}
