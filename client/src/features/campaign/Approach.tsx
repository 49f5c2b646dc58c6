import { useEffect, useState } from "preact/hooks";
import { isBusy, isGm, send, view } from "../../connection/current";
import { usePreviews } from "../../connection/usePreviews";
import { alphabetical, signed, t, translator } from "../../i18n";
import { challengeCard } from "../../i18n/messages/challengeCard";
import { refusalText } from "../../i18n/refusals";
import type { AnswerChallenge } from "../../protocol";
import { aboutToPay } from "../../ui/aboutToPay";
import { Check, Choice, type Option } from "../../ui/controls";
import { draftOf } from "../../ui/editing/drafts";
import { SKILLS, type Skill } from "../../widgets/sheet/scales";
import { spendStress } from "../characters/stress";
import { challengeSum } from "./words";

const say = translator(challengeCard);

export const approachDraft = (challenge: string, character: string) =>
  draftOf<Partial<AnswerChallenge>>(`approach/${challenge}/${character}`);

export interface ApproachProps {
  challenge: string;
  character: string;
  named: Skill[];
}

/** The best of the skills that the GM has `named` is picked in advance, so that the plain answer takes one tap. */
export function Approach({ challenge, character, named }: ApproachProps) {
  const { sheet, kind, name = "" } = view().characters[character] ?? {};
  const rankOf = (skill: string) => sheet?.skills?.[skill] ?? 0;
  const skills = SKILLS.toSorted((a, b) => rankOf(b) - rankOf(a) || alphabetical(t(`skill.${a}`), t(`skill.${b}`)));
  const asked = skills.filter((skill) => named.includes(skill));
  const draft = approachDraft(challenge, character);
  const way = draft.value ?? { skill: asked[0] };
  const setWay = (picked?: Partial<AnswerChallenge>) => (draft.value = picked);
  const command: AnswerChallenge = { ...way, type: "answer_challenge", challenge, character };
  const {
    previews: [preview],
    fresh,
  } = usePreviews(way.skill || way.power ? [command] : []);
  useEffect(() => {
    aboutToPay.value = preview?.price ?? 0;
    return () => void (aboutToPay.value = 0);
  }, [preview?.price]);
  const [showsOthers, setShowsOthers] = useState(false);
  const showsAll = !named.length || showsOthers || (!!way.skill && !named.includes(way.skill));

  const { push } = way;
  const traits = sheet?.traits?.map(({ id, name: label, bonus }): Option<string> => [id, `${label} ${signed(bonus)}`]);
  const powers = sheet?.powers?.map(({ id, name: label }): Option<string> => [id, label]) ?? [];
  const offersOthers = !showsAll && asked.length < skills.length;
  return (
    <div class="approach stack" role="group" aria-label={name}>
      <div class={showsAll ? "approach__skills" : "approach__asked"}>
        <Choice
          bare
          label={t("challenge.skill", { name })}
          options={(showsAll ? [...new Set([...asked, ...skills])] : asked).map((skill) => [
            skill,
            `${t(`skill.${skill}`)} ${rankOf(skill)}`,
          ])}
          chosen={[way.skill]}
          onPick={(skill) => setWay({ push, skill, trait: way.trait, backfires: way.backfires })}
        />
      </div>
      {(powers.length > 0 || offersOthers) && (
        <Choice
          label={named.length && !isGm() ? say("or_propose") : t("challenge.power")}
          options={offersOthers ? [...powers, ["", say("other_skill")]] : powers}
          chosen={[way.power]}
          onPick={(power) => (power ? setWay({ push, power }) : setShowsOthers(true))}
        />
      )}
      {way.skill && !!traits?.length && (
        <Choice
          bare
          several
          label={t("challenge.trait")}
          options={traits}
          chosen={[way.trait]}
          onPick={(trait) => setWay({ ...way, trait: trait === way.trait ? null : trait, backfires: false })}
        />
      )}
      <div class="approach__options">
        {sheet?.traits?.find(({ id }) => id === way.trait)?.peculiarity && (
          <Check
            label={t("challenge.backfires")}
            value={!!way.backfires}
            onChange={(backfires) => setWay({ ...way, backfires })}
          />
        )}
        {way.power && (
          <Check
            label={t("challenge.passenger")}
            value={!!way.passenger}
            onChange={(passenger) => setWay({ ...way, passenger })}
          />
        )}
        {kind === "hero" && (
          <Check label={t("challenge.push")} value={!!push} onChange={(on) => setWay({ ...way, push: on })} />
        )}
      </div>
      {preview?.refusal && <p class="warning">{refusalText(preview.refusal)}</p>}
      {preview?.score && (
        <button
          type="button"
          class="go"
          disabled={!fresh || isBusy()}
          onClick={async () => (push ? spendStress(character, command) : (await send(command)) && setWay())}
        >
          <b>
            {preview.proposal
              ? say("propose", { score: preview.score.total })
              : t("challenge.go", { score: preview.score.total })}
          </b>
          <small>
            {challengeSum(preview.score)}
            {preview.price && ` · ${say("price", { count: preview.price })}`}
          </small>
          {preview.enough !== undefined && <b>{say(preview.enough ? "enough" : "short")}</b>}
        </button>
      )}
    </div>
  );
}
