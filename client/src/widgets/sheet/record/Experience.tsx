import { isBusy, send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { EXPERIENCE_A_POINT, MAX_EXPERIENCE } from "../../../protocol";
import { Button, Fold } from "../../../ui/controls";
import { gainText } from "../growth";
import { Corrections } from "./Corrections";
import { type RecordProps } from "./props";
import { Unspent } from "./Unspent";

export function Experience({ id, record, own }: RecordProps) {
  return (
    <section class="stack">
      <h3>{t("experience")}</h3>
      {(["heroic", "skill"] as const).map((kind) => (
        <div key={kind} class="spread">
          <span>
            {t(`thing.${kind}_xp`)} <b class="name">{record[kind].left}</b>
            <br />
            <small>{t(`experience.worth_${kind}`, { price: EXPERIENCE_A_POINT })}</small>
          </span>
          {own && record[kind].convertible && (
            <Button
              look="foe"
              disabled={isBusy()}
              onClick={() => send({ type: "convert_experience", character: id, kind })}
            >
              {t(`experience.convert_${kind}`)}
            </Button>
          )}
        </div>
      ))}
      <Unspent id={id} record={record} own={own} />
      <Corrections
        id={id}
        fields={[
          ["heroic_xp", record.heroic.earned, 0, MAX_EXPERIENCE],
          ["skill_xp", record.skill.earned, 0, MAX_EXPERIENCE],
        ]}
      />
    </section>
  );
}

export function Growth({ id }: RecordProps) {
  const steps = view().campaign.growth[id] ?? [];
  if (!steps.length) return null;
  return (
    <Fold title={t("growth")}>
      {steps.toReversed().map(({ session, gains }, index) => (
        <p key={index}>
          <small>{session ? t("calendar.session", { number: session }) : t("growth.imported")}</small>{" "}
          {gains.map(gainText).join(" · ")}
        </p>
      ))}
    </Fold>
  );
}
