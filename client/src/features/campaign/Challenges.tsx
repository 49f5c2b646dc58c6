import { view } from "../../connection/current";
import { listed, t } from "../../i18n";
import type { ChallengeView } from "../../protocol";
import { lazy } from "../../ui/lazy";
import { Rule } from "../../ui/rules";
import { DIFFICULTIES } from "../../widgets/sheet/scales";
import { anySkillOf } from "./words";

const Standing = lazy(async () => (await import("./Answers")).Standing);
const Answers = lazy(async () => (await import("./Answers")).Answers);

export const difficultyName = (level: number): string =>
  `${level} · ${t(`difficulty.${DIFFICULTIES[level - 1] ?? 1}`)}`;

export function Challenges() {
  return (
    <>
      {Object.entries(view().campaign.challenges).map(([id, challenge]) => (
        <ChallengeCard key={id} id={id} challenge={challenge} />
      ))}
    </>
  );
}

function ChallengeCard({ id, challenge }: { id: string; challenge: ChallengeView }) {
  const { name, difficulty, hidden, opposed, objective, contenders, skills } = challenge;
  const terms = [
    skills && anySkillOf(skills),
    opposed
      ? t("challenge.between", { names: listed(contenders.map((each) => each.name)) })
      : difficulty && `${t("difficulty")} ${difficultyName(difficulty)}`,
    hidden && !opposed && t("challenge.hidden"),
    view().encounter?.objectives[objective ?? ""]?.name,
  ].filter((term) => term !== name);
  return (
    <section class="card challenge" aria-label={t("challenge")} tabIndex={-1}>
      <header class="card__head">
        <div>
          <h2>{name ?? t("challenge")}</h2>
          <p>{terms.filter(Boolean).join(" · ")}</p>
        </div>
        <Rule topic="challenge" />
      </header>
      <Standing challenge={challenge} />
      <Answers id={id} challenge={challenge} />
    </section>
  );
}
