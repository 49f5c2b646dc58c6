import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { combatant, fight, isBusy, send, view } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { DraftStep, PricedCommand } from "../../../protocol";
import { aboutToPay } from "../../../ui/aboutToPay";
import { Button, IconButton } from "../../../ui/controls";
import { noteCommand } from "../../../ui/doubleTaps";
import { nameOf } from "../../../ui/names";
import { useIsArmed } from "../../../ui/useIsArmed";
import { spendStress } from "../../characters/stress";
import { contextOf, setDraft, type Draft } from "../composer/draft";
import type { Editing } from "../composer/Fields";
import { fieldOf } from "../composer/forms";
import { useIntent } from "../composer/intending";
import { canCounter, firstDraft } from "../composer/opening";
import { Price } from "../composer/Price";
import type { Means } from "../composer/pricing";
import { useTeamTotals } from "../composer/totals";
import { actAs } from "../focus";
import { StepNotes } from "./StepNotes";
import { lostNote, stepNote } from "./notes";
import { draftOf } from "./reading";
import { isSent, isSettled, setSteps, stepsOf } from "./steps";
import { useHesitation } from "./telling";
import { say, stepText, stepTitle } from "./words";

/** A step's button waits this long, so that a tap meant for the last step or for the draft's card cannot play it. */
const ARMING_MS = 400;

/** A strength that is picked at the last moment is played as it is, and enters the draft only if its player waits. */
function useFirstStep(leader: string): [DraftStep | undefined, (tokens: number) => void] {
  const [first] = stepsOf(leader);
  const [picked, setPicked] = useState<{ of: string; tokens: number }>();
  const of = JSON.stringify([fight().turn, first]);
  const step = first && "tokens" in first && picked?.of === of ? { ...first, tokens: picked.tokens } : first;
  function keep() {
    if (step) setSteps(leader, [step, ...stepsOf(leader).slice(1)]);
    setPicked(undefined);
  }
  useHesitation(step, step === first ? undefined : keep);
  return [step, (tokens) => setPicked({ of, tokens })];
}

function play(step: DraftStep): void {
  const command = { ...step, turn: fight().turn };
  if (step.type === "stunt" || ("determination" in step && step.determination)) spendStress(step.actor, command);
  else void send(command);
}

function composeInstead(actor: string, draft: Draft): void {
  actAs(actor);
  setDraft(contextOf(actor).key, draft);
}

/** A step whose foes have all fallen is reopened on the likeliest one who still stands. */
function aimedAnew(actor: string, draft: Draft): Draft {
  const haveFallen = !!fieldOf(draft.verb, "foe") && draft.targets.every((id) => combatant(id)?.out);
  return haveFallen ? { ...draft, targets: firstDraft(contextOf(actor), draft.verb).targets } : draft;
}

/** In its turn, a draft offers its first step at today's price. Only a tap plays it. */
export function NextStep({ leader }: { leader: string }) {
  const steps = stepsOf(leader);
  const [step, pickTokens] = useFirstStep(leader);
  const rest = steps.slice(1);
  const isArmed = useIsArmed(`${fight().turn}/${steps.length}`, ARMING_MS);
  if (!step) return <StepNotes notes={[lostNote(leader)]} />;
  const priced = view().intentions[leader]?.steps ?? [];
  const offer = view().offers[step.actor];
  const draft = offer?.act ? draftOf(step, view().table.verbs, offer.joiners) : undefined;
  const notes = [lostNote(leader), stepNote(leader, 0)];
  const instead = () =>
    draft
      ? composeInstead(step.actor, aimedAnew(step.actor, draft))
      : composeInstead(leader, firstDraft(contextOf(leader), "attack"));
  const skip = () => [noteCommand(), setSteps(leader, rest)];
  // The composer takes the step's place. Left in the draft, the step would be offered again after what replaced it.
  const change = () => [instead(), skip()];
  const isImpossible = !!priced[0]?.refusal;
  // The view knows of a refusal before the preview does. Another strength may still be possible.
  const isRefused = isImpossible && JSON.stringify(step) === JSON.stringify(steps[0]);
  // An action that is worth countering could not be foreseen in the draft.
  const counter = step.type !== "counter" && canCounter(contextOf(leader)) && (
    <Button
      look={isImpossible ? "primary" : undefined}
      onClick={() => composeInstead(leader, firstDraft(contextOf(leader), "counter"))}
    >
      {t("verb.counter")}
    </Button>
  );
  const later = rest.map((each, index) => stepText(each, priced[index + 1])).join(", ");
  return (
    <div class="composer next-step">
      <div class="next-step__head">
        <div>
          <b class="name">{say("next.count", { count: steps.length })}</b>
          <small>
            {step.actor !== leader && `${nameOf(step.actor)} · `}
            {[
              (isImpossible || (draft && draft.verb !== "attack")) && stepTitle(step, priced[0]),
              priced[0]?.power,
              later && say("next.then", { steps: later }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </div>
        {!isImpossible && counter}
        {!isImpossible && <Button onClick={instead}>{say("else")}</Button>}
        {!isImpossible && <IconButton icon={X} label={say("remove")} onClick={skip} />}
      </div>
      <StepNotes notes={notes} />
      {isImpossible && (
        <div class="next-step__ways">
          {counter}
          <Button look={counter ? undefined : "primary"} onClick={draft ? change : instead}>
            {say(draft ? "change" : "else")}
          </Button>
          <Button onClick={skip}>{say("skip")}</Button>
        </div>
      )}
      {draft ? (
        <PricedStep
          leader={leader}
          step={step}
          draft={draft}
          ready={isArmed && isSent(leader) && !isRefused}
          onTokens={pickTokens}
        />
      ) : (
        priced[0]?.price && (
          <button
            type="button"
            class="go"
            aria-keyshortcuts="a"
            disabled={!isArmed || !isSettled(leader) || isBusy()}
            onClick={() => play(step)}
          >
            <b>
              {step.type === "wait" ? t("turn.wait") : step.type === "stunt" ? t("stunt") : stepTitle(step, priced[0])}
            </b>
            <small />
            <b>{step.type === "stunt" ? say("stress") : t("tokens.or_free", { count: priced[0].price.paid })}</b>
          </button>
        )
      )}
    </div>
  );
}

/** The composer's arrow is only for a step that has a target. The map draws any other as the draft that it is. */
function Intent({ editing, means }: { editing: Editing; means: Means }) {
  useIntent(editing, means);
  return null;
}

interface StepProps {
  leader: string;
  step: DraftStep;
  draft: Draft;
  ready: boolean;
  onTokens: (tokens: number) => void;
}

/** The strength can still be changed here. Any other change opens the composer on the step. */
function PricedStep({ leader, step, draft, ready, onTokens }: StepProps) {
  const context = contextOf(step.actor);
  // A preview prices every amount, so another strength is not another question.
  const command = { ...step, turn: context.turn, ...("tokens" in step && { tokens: 0 }) } as PricedCommand;
  const { previews, fresh } = usePreviews([command]);
  const preview = useTeamTotals(context, { command, preview: previews[0] }, fresh, stepsOf(leader).slice(1));
  const quote = preview?.quotes.find(({ tokens }) => draft.tokens === undefined || tokens === draft.tokens);
  const set: Editing["set"] = ({ tokens, ...change }) =>
    tokens !== undefined && "tokens" in step ? onTokens(tokens) : composeInstead(step.actor, { ...draft, ...change });
  const means = { id: draft.power ?? "", command, preview };
  useEffect(() => {
    aboutToPay.value = quote?.paid ?? 0;
    return () => void (aboutToPay.value = 0);
  }, [quote?.paid]);
  const isExplained = !!view().intentions[leader]?.steps[0]?.refusal;
  if (!quote && (isExplained || !preview)) return null;
  return (
    <div class="card">
      {fieldOf(draft.verb, "foe", "objective") && <Intent editing={{ draft, context, set }} means={means} />}
      <div class="card__body stack">
        {quote ? (
          <Price {...{ draft, context, set, means, quote }} ready={ready && fresh} onCommit={() => play(step)} />
        ) : (
          <p class="composer__hint" role="status">
            {preview?.refusal ? refusalText(preview.refusal) : say("unpriced")}
          </p>
        )}
      </div>
    </div>
  );
}
