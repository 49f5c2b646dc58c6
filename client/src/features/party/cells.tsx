import { Check, Minus, Plus } from "lucide-preact";
import { send, view } from "../../connection/current";
import { seatPlaying } from "../../connection/roles";
import { heroPhrase } from "../../content/heroPhrases";
import { signed, t } from "../../i18n";
import { MAX_STRESS, type CharacterView } from "../../protocol";
import { IconButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { Verbatim } from "../../ui/Verbatim";
import { ailments } from "../../widgets/sheet/condition";
import type { Skill } from "../../widgets/sheet/scales";
import { askChallengeOf } from "../campaign/asking";
import { Result } from "../campaign/Result";
import { latestResults } from "../campaign/results";
import { CharacterDialog } from "../characters/CharacterDialog";
import { party } from "../characters/roster";
import { StressTrack } from "./StressTrack";
import { say } from "./words";

interface HeroProps {
  id: string;
  hero: CharacterView;
}

const rankOf = (hero: CharacterView, skill: Skill) => hero.sheet?.skills?.[skill] ?? 0;

export function SkillHeading({ skill, asked }: { skill: Skill; asked: boolean }) {
  const label = say(asked ? "asked" : "ask", { skill: t(`skill.${skill}`) });
  return (
    <button type="button" class="party__skill" aria-label={label} title={label} onClick={() => askChallengeOf(skill)}>
      {t(`skill.${skill}`)}
    </button>
  );
}

export function Rank({ hero, skill }: { hero: CharacterView; skill: Skill }) {
  const rank = rankOf(hero, skill);
  if (!rank) return <span class="party__untrained">–</span>;
  const isBest = party().every(([, other]) => rankOf(other, skill) <= rank);
  return (
    <b class={isBest ? "party__rank is-best" : "party__rank"}>
      {rank}
      {isBest && <span class="visually-hidden">, {say("best")}</span>}
    </b>
  );
}

export function HeroName({ id, hero }: HeroProps) {
  const player = view().seats[seatPlaying(hero) ?? ""]?.name;
  const result = latestResults().get(id);
  const states = ailments(hero).join(" · ");
  return (
    <button
      type="button"
      class="party__hero"
      title={[hero.name, player, states].filter(Boolean).join(" · ")}
      onClick={() => openDialog(<CharacterDialog character={id} />)}
    >
      <Emblem of={hero} />
      {states ? (
        <span class="party__who">
          <b class="name">{hero.name}</b>
          <small class="is-vigour">{states}</small>
        </span>
      ) : (
        <>
          <b class="name">{hero.name}</b>
          <small>{!result && player}</small>
        </>
      )}
      {result && <Result outcome={result.outcome} score={result.score.total} />}
    </button>
  );
}

export function Traits({ hero }: { hero: CharacterView }) {
  const traits = hero.sheet?.traits ?? [];
  const text = traits.map(({ name, bonus, peculiarity }) => `${name} ${peculiarity ? `±${bonus}` : signed(bonus)}`);
  return (
    <span class="party__traits" title={text.join(" · ")}>
      <Verbatim text={text.join(" · ")} />
    </span>
  );
}

/** Relief is the hero's outlet while the game session still has it, and after that the GM's correction. */
export function Stress({ id: character, hero: { name, record, ...hero } }: HeroProps) {
  const stress = hero.stress ?? 0;
  const hasOutlet = record?.reliefs?.includes("outlet");
  const relieve = () =>
    send(
      hasOutlet
        ? { type: "relieve_stress", characters: [character], through: "outlet" }
        : { type: "adjust_character", character, stress: stress - 1 },
    );
  return (
    <div class="party__stress">
      <IconButton
        icon={Minus}
        label={say(hasOutlet ? "outlet" : "correct", { name })}
        disabled={!stress}
        onClick={relieve}
      />
      <StressTrack stress={stress} />
      <b class="party__rank">{stress}</b>
      <IconButton
        icon={Plus}
        label={say(record?.scene_stress_left ? "give" : "given", { name })}
        disabled={!record?.scene_stress_left || stress === MAX_STRESS}
        onClick={() => send({ type: "give_stress", character, amount: 1 })}
      />
    </div>
  );
}

/** A mark stays listed after its complication has left the sheet, so that it can still be taken off. */
export function Complications({ id: character, hero: { sheet, record } }: HeroProps) {
  const marks = record?.marked_complications ?? [];
  return (
    <div class="party__complications">
      {[...new Set([...(sheet?.complications ?? []), ...marks])].map((complication) => {
        const marked = marks.includes(complication);
        return (
          <button
            key={complication}
            type="button"
            aria-pressed={marked}
            title={say("mark", { complication: heroPhrase(complication) })}
            onClick={() => send({ type: "mark_complication", character, complication, marked: !marked })}
          >
            {marked && <Check size={14} strokeWidth={3} aria-hidden />}
            <Verbatim text={heroPhrase(complication)} />
          </button>
        );
      })}
    </div>
  );
}
