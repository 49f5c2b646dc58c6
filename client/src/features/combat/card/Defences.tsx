import { combatant, isBusy } from "../../../connection/current";
import { t } from "../../../i18n";
import type { DefenceChoice, PromptView } from "../../../protocol";
import { Button, classes, Fold } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { nameOf } from "../../../ui/names";
import { Chips, Figures, Segments } from "../../../ui/quantities";
import { Rule } from "../../../ui/rules";
import { shortName } from "../../../ui/shortNames";
import { SuggestButton } from "../suggesting/SuggestButton";
import { defenceSum, outcomeText } from "../words";
import { answer, answerTo } from "./answers";

const LABELS = ["block", "partial", "take", "determination"];

const suggested = ({ choices = [] }: PromptView) =>
  choices.filter(({ label }) => label).sort((a, b) => LABELS.indexOf(a.label ?? "") - LABELS.indexOf(b.label ?? ""));

function titleOf({ answer: { determination, save_bonus: saved }, blocked, label, against }: DefenceChoice): string {
  if (determination) return t("choice.determination");
  if (saved) return t("choice.saving");
  return t(blocked ? "choice.block" : label === "take" || !against.total ? "choice.take" : "choice.partial");
}

function priceOf({ answer: { tokens = 0, determination } }: DefenceChoice): string {
  return determination ? t("choice.with_stress", { count: tokens }) : t("tokens.or_free", { count: tokens });
}

const Interposing = ({
  choice: {
    answer: { target },
  },
}: {
  choice: DefenceChoice;
}) => (target ? <small class="defence__ward">{t("choice.interpose", { name: nameOf(target) })}</small> : null);

/** A duplicate's answer says what its original is left with, since a blow that it survives may fell the original. */
export function SharedWound({ actor, left }: { actor: string; left: Pick<DefenceChoice, "original_vigour"> }) {
  const [original, after] = [combatant(combatant(actor)?.copy?.of), left.original_vigour];
  if (!original || after === undefined) return null;
  return (
    <small>
      <b class="is-vigour">
        {t("choice.shared", { name: shortName(original.name), before: original.vigour ?? "?", after })}
      </b>
    </small>
  );
}

/** A defence on the way to an action says whether that action is then paid for, or dropped. */
function Sequel({ prompt: { committed: count }, choice }: { prompt: PromptView; choice: DefenceChoice }) {
  if (!count || !choice.vigour) return null;
  return (
    <small>
      {choice.then_left === undefined ? (
        <b class="is-vigour">{t("choice.forfeits", { count })}</b>
      ) : (
        t("choice.goes_on", { count })
      )}
    </small>
  );
}

function ChoiceRow({ prompt, choice, shortcut }: { prompt: PromptView; choice: DefenceChoice; shortcut?: string }) {
  const tokens = choice.answer.tokens ?? 0;
  const standing = choice.against.own.tokens - tokens;
  return (
    <button
      type="button"
      class="defence"
      aria-keyshortcuts={shortcut}
      disabled={isBusy()}
      onClick={() => answer(answerTo(prompt, choice.answer))}
    >
      <span>
        <Interposing choice={choice} />
        <b class="name">{titleOf(choice)}</b>
        <b class="defence__price">
          <Chips count={tokens} /> {priceOf(choice)}
        </b>
        <small>
          <i class="shield" aria-hidden />{" "}
          {defenceSum(choice.against, standing && tokens ? `(${standing} + ${tokens})` : undefined)} ·{" "}
          <b class={classes(!choice.blocked && "is-vigour")}>{outcomeText(choice, prompt.about.effect)}</b>
        </small>
        <SharedWound actor={prompt.actor} left={choice} />
        <Sequel prompt={prompt} choice={choice} />
      </span>
      <LeftAfter actor={prompt.actor} left={choice} isHurt={choice.damage > 0} />
    </button>
  );
}

interface LeftProps {
  actor: string;
  left: Pick<DefenceChoice, "vigour" | "reserve" | "next_reserve" | "then_left">;
  isHurt: boolean;
}

/** These are the two columns under a `DefenceHeading`. */
export function LeftAfter({ actor, left, isHurt }: LeftProps) {
  return (
    <>
      <span>
        <span class="visually-hidden">{t("choice.vigour_left")}</span>
        <b class={classes(isHurt && "is-vigour")}>{left.vigour}</b>
        <Segments count={left.vigour} of={combatant(actor)?.max_vigour ?? null} />
      </span>
      {left.vigour ? (
        <span>
          <span class="visually-hidden">{t("choice.next_reserve")}</span>
          <b>
            {left.next_reserve} <i class="chip" aria-hidden />
          </b>
          <small>{t("choice.left", { count: left.then_left ?? left.reserve })}</small>
        </span>
      ) : (
        <span>
          <strong class="defence__out is-vigour">{t("status.out")}</strong>
        </span>
      )}
    </>
  );
}

/** A `ward` whom every choice protects is named here once, which leaves each choice a line shorter. */
export function DefenceHeading({ actor, ward }: { actor: string; ward?: string | null }) {
  return (
    <div class={classes("defence defence--heading", ward && "names-ward")} aria-hidden>
      <span class="label">
        {ward
          ? t("choice.interpose", { name: shortName(nameOf(ward)) })
          : t("choice.for", { name: shortName(nameOf(actor)) })}
      </span>
      <small>{t("choice.vigour_left")}</small>
      <small>{t("choice.next_reserve")}</small>
    </div>
  );
}

function OtherAmounts({ prompt }: { prompt: PromptView }) {
  const others = prompt.choices?.filter(({ label }) => !label) ?? [];
  if (!others.length) return null;
  return (
    <Fold title={t("choice.others")}>
      {others.map((choice) => (
        <ChoiceRow key={JSON.stringify(choice.answer)} prompt={prompt} choice={choice} />
      ))}
    </Fold>
  );
}

function halvedText({ against, answer: { type } }: DefenceChoice): string {
  const cause = against.own.halves?.[0] ?? "";
  return t(cause === "no_power" && type === "interpose" ? "choice.halved.interposing" : "choice.halved", { cause });
}

/** Each defence takes one tap, so its button already shows the price and the result. */
export function Defences({ prompt }: { prompt: PromptView }) {
  const [ward, ...otherWards] = new Set(prompt.choices?.map(({ answer }) => answer.target));
  return (
    <div class="stack" role="group" aria-label={t("choice.for", { name: nameOf(prompt.actor) })}>
      {prompt.choices?.[0]?.against.own.halves && (
        <div class="spread halved">
          <span class="tag">{t("success.half")}</span>
          <span>{halvedText(prompt.choices[0])}</span>
          <Rule topic="defence" />
        </div>
      )}
      <DefenceHeading actor={prompt.actor} ward={otherWards.length ? undefined : ward} />
      {suggested(prompt).map((choice, index) => (
        <ChoiceRow key={JSON.stringify(choice.answer)} prompt={prompt} choice={choice} shortcut={`${index + 1}`} />
      ))}
      <OtherAmounts prompt={prompt} />
    </div>
  );
}

/** The defences fit in one row here, because the GM may have many NPCs to answer for. */
export function BriefDefences({ prompt }: { prompt: PromptView }) {
  const defender = combatant(prompt.actor);
  if (!defender) return null;
  return (
    <div class="brief" role="group" aria-label={t("choice.for", { name: defender.name })}>
      <div class="row row--tight">
        <Face id={prompt.actor} />
        <b class="name">{defender.name}</b>
        <Figures of={defender} />
        {prompt.kind === "defend" && <SuggestButton actor={prompt.actor} />}
      </div>
      {prompt.choices?.[0]?.against.own.halves && <small class="brief__halved">{halvedText(prompt.choices[0])}</small>}
      <div class="brief__choices">
        {suggested(prompt).map((choice, index) => (
          <button
            aria-keyshortcuts={`${index + 1}`}
            key={JSON.stringify(choice.answer)}
            type="button"
            disabled={isBusy()}
            onClick={() => answer(answerTo(prompt, choice.answer))}
          >
            <Interposing choice={choice} />
            <b class="name">{titleOf(choice)}</b>
            <b>{priceOf(choice)}</b>
            <Segments count={choice.vigour} of={defender.max_vigour} />
            <small>
              {choice.blocked || choice.damage
                ? `${t("vigour")} ${choice.vigour}${choice.vigour ? "" : ` · ${t("status.out")}`}`
                : outcomeText(choice, prompt.about.effect)}
            </small>
            <SharedWound actor={prompt.actor} left={choice} />
            <Sequel prompt={prompt} choice={choice} />
          </button>
        ))}
      </div>
      <OtherAmounts prompt={prompt} />
    </div>
  );
}

export function AnswerAll({ prompts }: { prompts: PromptView[] }) {
  const all =
    (...labels: DefenceChoice["label"][]) =>
    () =>
      answer(
        ...prompts.map((prompt) => {
          const choice = labels.map((label) => prompt.choices?.find((each) => each.label === label)).find(Boolean);
          return answerTo(prompt, choice?.answer ?? { type: "pass" });
        }),
      );
  return (
    <div class="row">
      <Button disabled={isBusy()} onClick={all("block", "partial")}>
        {t("choice.all_defend")}
      </Button>
      <Button disabled={isBusy()} onClick={all()}>
        {t("choice.all_take")}
      </Button>
    </div>
  );
}
