import { useState } from "preact/hooks";
import {
  characterOf,
  combatant,
  everyone,
  fight,
  isBusy,
  isExtra,
  isHero,
  send,
  view,
} from "../../../connection/current";
import { isSecret } from "../../../connection/objectives";
import { listed, t } from "../../../i18n";
import { Button, Check, Choice, toggled } from "../../../ui/controls";
import { Dialog, Gone } from "../../../ui/dialogs";
import { formDraft } from "../../../ui/editing/drafts";
import { nameOf } from "../../../ui/names";
import { sendAndClose } from "../../../ui/sendAndClose";
import { objectiveResult } from "../results";

const OUTCOMES = ["victory", "defeat", "neither"] as const;

/** The ending counts the objectives as they stand, and those who are marked as rescued. */
function Results() {
  const objectives = Object.entries(fight().objectives);
  const extras = everyone().filter(
    (id) => characterOf(id)?.kind === "bystander" || (isExtra(id) && !combatant(id)?.out),
  );
  const rescued = extras.filter((id) => combatant(id)?.marks?.includes("rescued"));
  return (
    <>
      {objectives.length > 0 && (
        <ul aria-label={t("end.objectives")}>
          {objectives.map(([id, each]) => (
            <li key={id}>
              {objectiveResult(each)} {isSecret(each) && <small>{t("objective.secret")}</small>}
            </li>
          ))}
        </ul>
      )}
      {extras.length > 0 && (
        <Choice
          several
          label={t("end.rescued")}
          options={extras.map((id) => [id, nameOf(id), undefined, combatant(id)?.out ? t("status.out") : undefined])}
          chosen={rescued}
          onPick={(id) => send({ type: "mark", combatant: id, rescued: !rescued.includes(id) })}
        />
      )}
    </>
  );
}

/** A wound goes on the sheet, so it would reach everyone who shares that sheet. */
function hasItsOwnSheet(id: string): boolean {
  const sharing = everyone().filter(
    (each) => !combatant(each)?.copy && combatant(each)?.character === combatant(id)?.character,
  );
  return characterOf(id)?.count === 1 && sharing.length === 1;
}

export function EndDialog() {
  const { session, scene } = view().campaign;
  const [{ picked, dangerRemains, verdict }, set, clear] = formDraft(`ending/${session}/${scene}`, {
    picked: [] as string[],
    dangerRemains: false,
    verdict: "",
  });
  const [meant] = useState(fight().id);
  if (!view().encounter || fight().id !== meant) return <Gone quiet />;
  const suggested = fight().likely_outcome ?? "neither";
  const reason = fight().outcome_reason ?? "undecided";
  const chosen = OUTCOMES.find((each) => each === verdict) ?? suggested;
  const outcome = chosen === "neither" ? null : chosen;
  const fallen = everyone().filter(
    (id) => combatant(id)?.fell && !combatant(id)?.copy && (isHero(id) || (!isExtra(id) && hasItsOwnSheet(id))),
  );
  const out = fallen.filter((id) => combatant(id)?.out && isHero(id));
  const wounded = picked.filter((id) => fallen.includes(id));
  return (
    <Dialog title={t("end")}>
      <Results />
      <Choice
        label={t("end.outcome")}
        hint={
          reason === "deadline_missed"
            ? t("end.your_call")
            : t("end.suggested", { outcome: t(`outcome.${suggested}`), reason: t(`end.because.${reason}`) })
        }
        options={OUTCOMES.map((each) => [each, t(`outcome.${each}`)])}
        chosen={[chosen]}
        onPick={(each) => set({ verdict: each })}
      />
      <Check
        label={t("end.danger")}
        hint={t("end.danger.hint")}
        value={dangerRemains}
        onChange={(value) => set({ dangerRemains: value })}
      />
      {!dangerRemains && <p>{t("end.text")}</p>}
      {dangerRemains && out.length > 0 && (
        <p role="status">{t("end.danger.out", { names: listed(out.map(nameOf)), count: out.length })}</p>
      )}
      {fallen.length > 0 && (
        <Choice
          several
          label={t("end.wounded")}
          hint={t("end.wounded.hint")}
          options={fallen.map((id) => [id, nameOf(id)])}
          chosen={wounded}
          onPick={(id) => set({ picked: toggled(wounded, id) })}
        />
      )}
      <Button
        look="primary"
        disabled={isBusy()}
        onClick={async () =>
          (await sendAndClose({
            type: "end_encounter",
            fight: meant,
            wounded,
            danger_remains: dangerRemains,
            outcome,
          })) && clear()
        }
      >
        {t("end")}
      </Button>
    </Dialog>
  );
}
