import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { combatant, fight, isGm, send } from "../../../connection/current";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { PricedCommand } from "../../../protocol";
import { Choice, classes, Fold } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import { isWide } from "../../../ui/screen";
import { showStage } from "../../../ui/tabs";
import { spendStress } from "../../characters/stress";
import { NextActionRuling } from "../gm/rulings";
import { likelyObjectives } from "../scenery/urgency";
import { useAim } from "./aiming";
import {
  aboutToPay,
  advisedReserve,
  blankDraft,
  contextOf,
  drafts,
  dropDraft,
  lastAttack,
  setDraft,
  type Draft,
  type DraftContext,
} from "./draft";
import { Fields, type Editing } from "./Fields";
import { fieldOf, formOf } from "./forms";
import { Hindered } from "./Hindered";
import { useIntent } from "./intending";
import { Options } from "./Options";
import { Needless, Price } from "./Price";
import { bestFirst, isFutile, quoteFor, usePricedMeans } from "./pricing";
import { SameAgain } from "./SameAgain";
import { likelyTargets } from "./Targets";
import { verbsOf } from "./Verbs";
import { PickerRow, PowerRow } from "./Ways";

function firstDraft({ actor, offer }: DraftContext, verb: Draft["verb"]): Draft {
  const { terrain } = fight();
  const foes = likelyTargets(actor, true).filter((id) => !offer.targeted?.includes(id));
  const attacked = lastAction()?.targets.filter((id) => id !== actor) ?? [];
  const targets = fieldOf(verb, "foe") ? foes.slice(0, 1) : verb === "extend_defence" ? attacked : [];
  const open = likelyObjectives(actor).map(([id]) => id);
  const things = formOf(verb).fields.filter(({ kind }) => kind === "objective" || kind === "terrain");
  const texts = things.map(
    ({ name, kind }) => [name, (kind === "objective" ? open : Object.keys(terrain))[0]] as const,
  );
  return { ...blankDraft(verb), targets, texts: Object.fromEntries(texts) };
}

/** With no foe to attack, a turn opens on the objectives. */
function firstVerb({ actor, offer }: DraftContext) {
  const verbs = verbsOf(offer);
  const hasOnlyWork = offer.act && verbs.includes("work_on") && !likelyTargets(actor, true).length;
  return hasOnlyWork ? "work_on" : verbs[0];
}

const lastAction = () => fight().stack.findLast((frame) => frame.frame === "action");
const canCounter = ({ offer }: DraftContext) =>
  verbsOf(offer).includes("counter") && !!lastAction()?.strength && !lastAction()?.lost;

/**
 * The composer builds an action from a target, a power and a strength. Each has a sensible default, so that a plain
 * attack takes at most three taps.
 */
export function Composer({
  actor,
  prompt,
  children,
}: {
  actor: string;
  prompt?: string;
  children?: ComponentChildren;
}) {
  const context = contextOf(actor, prompt);
  const { offer, key } = context;
  const verbs = verbsOf(offer);
  const barred = offer.barred?.find((each) => !offer.act || each.verbs.includes("attack"));
  const opening = canCounter(context) ? "counter" : offer.act && barred ? undefined : firstVerb(context);
  const kept = drafts.value[key];
  const draft = kept && verbs.includes(kept.verb) ? kept : opening && firstDraft(context, opening);
  function choose(verb: Draft["verb"], power?: string) {
    setDraft(key, { ...firstDraft(context, verb), power });
    showStage();
  }
  return (
    <div class="composer">
      {draft ? (
        <Drafting context={context} draft={draft} choose={choose} />
      ) : (
        <Hindered context={context} barred={barred} onPick={choose} />
      )}
      {children}
      {isGm() && (
        <Fold title={t("ruling.next")}>
          <NextActionRuling id={actor} />
        </Fold>
      )}
    </div>
  );
}

interface DraftingProps {
  context: DraftContext;
  draft: Draft;
  choose: (verb: Draft["verb"]) => void;
}

function Drafting({ context, draft, choose }: DraftingProps) {
  const { actor, offer, key } = context;
  const editing: Editing = { draft, context, set: (change) => setDraft(key, { ...draft, ...change }) };

  const { means, fresh } = usePricedMeans(draft, context);
  const chosen = means.find(({ id }) => id === draft.power) ?? bestFirst(means, draft)[0];
  const isIdle = draft.verb === "attack" && isFutile(chosen?.preview);
  const advised = chosen?.preview?.quotes.findLast(
    ({ reserve }) => draft.verb === "attack" && reserve === advisedReserve.value,
  );
  const quote =
    isIdle && draft.tokens === undefined ? undefined : quoteFor(chosen?.preview, draft.tokens ?? advised?.tokens);
  const aiming = useAim(editing, chosen);
  useIntent(editing, chosen);
  const unaimed = aiming && !chosen?.command;
  useEffect(() => {
    aboutToPay.value = quote?.paid ?? 0;
    return () => void (aboutToPay.value = 0);
  }, [quote?.paid]);

  const price = useRef<HTMLDivElement>(null);
  useEffect(() => void (aiming && quote && price.current?.scrollIntoView({ block: "nearest" })), [aiming && !!quote]);

  async function commit(command: PricedCommand) {
    if ("determination" in command && command.determination) return spendStress(actor, command);
    if (!(await send(command))) return;
    if (command.type === "attack") lastAttack.value = { character: combatant(actor)?.character ?? "", command };
    dropDraft(key);
  }
  const Ways = isWide.value ? PowerRow : PickerRow;
  return (
    <>
      {isGm() && offer.act && <SameAgain context={context} onRepeat={commit} />}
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
      <div ref={price} class="card" hidden={unaimed || (fieldOf(draft.verb, "foe") && !draft.targets.length)}>
        <div class="card__body stack">
          {quote && chosen?.command ? (
            <Price {...editing} means={chosen} quote={quote} ready={fresh} onCommit={commit} />
          ) : chosen?.preview && (isIdle || chosen.preview.needed === 0) ? (
            <Needless {...editing} preview={chosen.preview} />
          ) : (
            <p class="composer__hint" role="status">
              {chosen?.preview?.refusal
                ? refusalText(chosen.preview.refusal)
                : chosen?.command
                  ? "…"
                  : t("composer.choose")}
              {chosen?.preview?.refusal?.details.reason === "condition" && <Rule topic="upkeep" />}
            </p>
          )}
        </div>
      </div>
    </>
  );
}
