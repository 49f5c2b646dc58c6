import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isGm } from "../../../connection/current";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { DraftStep, PricedCommand, Quote } from "../../../protocol";
import { aboutToPay } from "../../../ui/aboutToPay";
import { Button, Choice, classes } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import { showStage } from "../../../ui/tabs";
import { useAim } from "./aiming";
import { advisedReserve, isCompact, type Draft, type DraftContext } from "./draft";
import { Fields, type Editing } from "./Fields";
import { fieldOf } from "./forms";
import type { GoProps } from "./GoButton";
import { Hindered } from "./Hindered";
import { useIntent } from "./intending";
import { canCounter, firstDraft, firstVerb } from "./opening";
import { Options } from "./Options";
import { Needless, Price } from "./Price";
import {
  defaultMeans,
  isFutile,
  isOutOfReach,
  quoteFor,
  usePricedMeans,
  weaponOutOfReach,
  type Means,
} from "./pricing";
import { SameAgain } from "./SameAgain";
import { useTeamTotals } from "./totals";
import { barredText, verbsOf } from "./Verbs";
import { PickerRow, PowerRow } from "./Ways";

interface Props {
  context: DraftContext;
  kept?: Draft;
  /** A `change` is made to the draft on screen. With none, that draft is a new one. */
  onChange: (draft: Draft, change?: Partial<Draft>) => void;
  /** This hears what the controls come to once that is priced, which is nothing while a choice is missing. */
  onChoice?: (choice?: DraftStep) => unknown;
  onCommit: (command: PricedCommand) => unknown;
  Go?: ComponentType<GoProps>;
}

/**
 * These controls build an action from a target, a power and a strength, for now or for a turn to come. Each has a
 * sensible default, so that a plain attack takes at most three taps.
 */
export function Controls(props: Props) {
  const { context, kept, onChange } = props;
  const { offer } = context;
  const barred = offer.barred?.find((each) => !offer.act || each.verbs.includes("attack"));
  const opening = canCounter(context) ? "counter" : offer.act && barred ? undefined : firstVerb(context);
  // Off turn, a verb that is no longer on offer stays on screen, since it may be again by the time of the turn.
  const draft =
    kept && (context.offTurn || verbsOf(offer).includes(kept.verb)) ? kept : opening && firstDraft(context, opening);
  function choose(verb: Draft["verb"], power?: string) {
    const first = firstDraft(context, verb);
    onChange({ ...first, power: power ?? first.power });
    if (!context.offTurn) showStage();
  }
  if (!draft) return <Hindered context={context} barred={barred} onPick={choose} />;
  return <Choices {...props} draft={draft} choose={choose} />;
}

/** A refused command is still a choice, since the fight may allow it by the time that it is played. */
function choiceOf(means: Means | undefined, quote: Quote | undefined, draft: Draft): DraftStep | undefined {
  const command = means?.command as DraftStep | undefined;
  if (!command || !(quote ?? means?.preview?.refusal)) return undefined;
  return "tokens" in command ? { ...command, tokens: quote?.tokens ?? draft.tokens ?? 1 } : command;
}

function Choices(props: Props & { draft: Draft; choose: (verb: Draft["verb"]) => void }) {
  const { context, draft, choose, onChange, onChoice, onCommit, Go } = props;
  const { actor, offer, offTurn } = context;
  const editing: Editing = { draft, context, set: (change) => onChange(draft, change) };

  const { means, fresh } = usePricedMeans(draft, context);
  const chosen = means.find(({ id }) => id === draft.power) ?? defaultMeans(means, draft, !!offTurn);
  const preview = useTeamTotals(context, chosen ?? {}, fresh);
  const isIdle = draft.verb === "attack" && isFutile(chosen?.preview);
  const advised = chosen?.preview?.quotes.findLast(({ reserve, tokens }) =>
    draft.sent ? tokens <= draft.sent.tokens : draft.verb === "attack" && reserve === advisedReserve.value,
  );
  const quote = isIdle && draft.tokens === undefined ? undefined : quoteFor(preview, draft.tokens ?? advised?.tokens);
  const aiming = useAim(editing, chosen);
  useIntent(editing, chosen);
  const unaimed = aiming && !!chosen && !chosen.command;
  useEffect(() => {
    if (offTurn) return;
    aboutToPay.value = quote?.paid ?? 0;
    return () => void (aboutToPay.value = 0);
  }, [quote?.paid]);

  const price = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (aiming && quote && !offTurn && price.current?.scrollIntoView({ block: "nearest" })),
    [aiming && !!quote],
  );

  const choice = choiceOf(chosen, quote, draft);
  useLayoutEffect(() => {
    if (fresh || !chosen?.command) onChoice?.(choice);
  }, [!onChoice, fresh, JSON.stringify(choice)]);

  const barred = chosen ? undefined : offer.barred?.find(({ verbs }) => verbs.includes(draft.verb));
  const isExplained = !!offTurn?.isImpossible && (!chosen || (!quote && !!chosen.preview?.refusal));
  const allies = fieldOf(draft.verb, "allies", "recipients");
  const lacksAllies = !!allies && !allies.optional && !draft.targets.length;
  const mayCloseIn =
    draft.verb === "attack" && isOutOfReach(chosen) && !offTurn && context.onMap && verbsOf(offer).includes("move");
  const isApproach = chosen?.command?.type === "attack" && chosen.command.approach;
  const Ways = isCompact(context) ? PickerRow : PowerRow;
  return (
    <>
      {isGm() && offer.act && <SameAgain context={context} onRepeat={onCommit} />}
      {canCounter(context) && (draft.verb === "counter" || draft.verb === "attack") ? (
        <Choice
          bare
          label={t("turn.cuts_in", { name: nameOf(actor) })}
          options={(["counter", "attack"] as const).map((verb) => [verb, t(`verb.${verb}`)])}
          chosen={[draft.verb]}
          hint={draft.verb === "counter" ? t("verb.counter.hint") : undefined}
          onPick={choose}
        />
      ) : (
        draft.verb !== "attack" && <h3>{t(`verb.${draft.verb}`)}</h3>
      )}
      <Fields {...editing} />
      <Ways {...editing} means={means} chosen={chosen} onVerb={choose} />
      <Options {...editing} means={chosen} quote={quote} />
      {unaimed && (
        <p class={classes("composer__hint", !!fieldOf(draft.verb, "area") && "composer__hint--aim")} role="status">
          {t(
            fieldOf(draft.verb, "ground")
              ? "composer.draw"
              : fieldOf(draft.verb, "mouths")
                ? "composer.mouths"
                : "composer.aim",
          )}
        </p>
      )}
      <div
        ref={price}
        class={offTurn ? undefined : "card"}
        hidden={unaimed || isExplained || (fieldOf(draft.verb, "foe") && !draft.targets.length)}
      >
        <div class="card__body stack">
          {quote && chosen?.command ? (
            <Price
              {...editing}
              means={{ ...chosen, preview }}
              tooShort={weaponOutOfReach(means, chosen)}
              quote={quote}
              ready={fresh}
              Go={Go}
              onCommit={onCommit}
            />
          ) : chosen?.preview && (isIdle || chosen.preview.needed === 0) ? (
            <Needless {...editing} preview={chosen.preview} />
          ) : (
            <p class="composer__hint" role="status">
              {chosen?.preview?.refusal
                ? refusalText(chosen.preview.refusal)
                : chosen?.command
                  ? "…"
                  : barred
                    ? barredText(barred)
                    : t(lacksAllies ? "composer.whom" : "composer.choose")}
              {chosen?.preview?.refusal?.details.reason === "condition" && <Rule topic="upkeep" />}
            </p>
          )}
          {mayCloseIn && (
            <Button onClick={() => choose("move")}>{t(isApproach ? "move.closer.later" : "move.closer")}</Button>
          )}
        </div>
      </div>
    </>
  );
}
