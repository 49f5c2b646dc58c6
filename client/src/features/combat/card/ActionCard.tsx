import { Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  characterOf,
  combatant,
  isBusy,
  isComputers,
  isGm,
  isMine,
  isMineToDecide,
  playerOf,
  send,
  takesPart,
  takesTurns,
  urgentView,
  view,
} from "../../../connection/current";
import { t } from "../../../i18n";
import type { ActionFrame, PromptView } from "../../../protocol";
import { Button, classes, Fold } from "../../../ui/controls";
import { lazy } from "../../../ui/lazy";
import { nameOf, someNames, unbrokenName } from "../../../ui/names";
import { Burst } from "../../../ui/quantities";
import { numbered } from "../../../ui/shortNames";
import { BrokenPromises, PromiseReminder, PromisesTo, wardsOf } from "../calls/lazy";
import { Composer } from "../composer/Composer";
import { myCombatants } from "../focus";
import { ActionRuling } from "../gm/lazyRulings";
import { SuggestButton } from "../suggesting/SuggestButton";
import { cardColour } from "../heroColours";
import { conditionsOf } from "../Status";
import { actionDetails, actionTitle, explainedSum } from "../words";
import { answer, passOn } from "./answers";
import { Awaiting } from "./Awaiting";
import { bodyguardsFirst } from "./bodyguards";
import { AnswerAll, BriefDefences, Defences } from "./Defences";
import { StuntButton } from "./Stunts";

const Coming = lazy(async () => (await import("./Volley")).Coming);
export const VolleyAnswers = lazy(async () => (await import("./Volley")).VolleyAnswers);

/** Whoever is caught in an area from their own side is not the one that it is aimed at. */
function titleForTarget({ actor, name, area, working, targets, coming = [] }: ActionFrame): string {
  const isArea = !!area || !!working?.halves?.includes("area");
  const isFriendly = targets.some((id) => isMine(id) && combatant(id)?.side === combatant(actor)?.side);
  if (actor && isMine(actor) && targets.includes(actor)) return t("card.own_area");
  const attacker = actor ? unbrokenName(actor) : (name ?? t("someone"));
  if (isArea && isFriendly) return t("card.allys_area", { actor: attacker });
  const count = 1 + coming.filter(({ target }) => targets.includes(target)).length;
  return t(targets.filter(isMine).every((id) => combatant(id)?.copy) ? "card.at_your_duplicate" : "card.at_you", {
    actor: count > 1 ? `${numbered(nameOf(actor))[0]}\u00a0×${count}` : attacker,
    count,
  });
}

/** Everyone sees the same card for an action, and those who are asked answer on it. */
export function ActionCard({ action }: { action: ActionFrame }) {
  const { prompts } = urgentView();
  const own = prompts.filter(({ actor }) => isMineToDecide(actor));
  const defences = own.filter(({ kind }) => kind === "defend");
  // The grace time runs on for a player's other combatants, whose buttons must not lie under the first one's choices.
  const isPressed =
    !isGm() &&
    !defences.length &&
    own.some(({ blocks }) => blocks) &&
    own.some(({ blocks, useful }) => useful && !blocks);
  const atMe = !isGm() && action.deed === "attack" && !action.sustains && action.targets.some(isMine);
  const marked = action.targets.filter((id) =>
    combatant(id)?.marks?.some((mark) => mark === "airborne" || mark === "in_cover"),
  );
  return (
    <section class={classes("card", combatant(action.actor)?.side !== "heroes" && "card--foe")} aria-label={t("card")}>
      <header class="card__head" style={{ backgroundColor: cardColour(action.actor) }}>
        <div>
          <h2>{atMe ? titleForTarget(action) : actionTitle(action)}</h2>
          <p>{actionDetails(action)}</p>
          {action.working && action.actor && action.deed !== "move" && <small>{explainedSum(action.working)}</small>}
        </div>
        {action.deed !== "move" && action.strength !== null && <Burst strength={action.strength} />}
      </header>
      <Awaiting />
      <div class="card__body stack">
        {Object.entries(action.interposers ?? {}).map(([target, by]) => (
          <b key={by}>{t("event.interposed.plain", { actor: nameOf(by), targets: nameOf(target) })}</b>
        ))}
        {action.coming && !own.some(({ volley }) => volley) && <Coming attacks={action.coming} />}
        {marked.map((id) => (
          <small key={id}>
            {nameOf(id)} · {conditionsOf(id).join(" · ")}
          </small>
        ))}
        {!isGm() &&
          action.targets.filter(isMine).map((id) => {
            const order = characterOf(id)?.orders?.defence ?? "ask";
            return (
              order !== "ask" &&
              !defences.length && (
                <small key={id}>
                  {t("orders")} · {t(`orders.${order}`)}
                </small>
              )
            );
          })}
        {!isGm() && !defences.length && <Chosen action={action} isHelping={own.length > 0} />}
        {atMe && action.targets.filter(isMine).map((id) => <PromisesTo key={id} ward={id} />)}
        {!isGm() && <BrokenPromises />}
        {defences.length > 1 && <AnswerAll prompts={defences} />}
        {isPressed && (
          <div class="card__pressing stack">
            <SteppingIn action={action} />
          </div>
        )}
        {own
          .filter(({ blocks, kind }) => blocks || kind === "defend")
          .sort((a, b) => (defences.length ? 0 : bodyguardsFirst(a.actor, b.actor)))
          .map((prompt) => (
            <Reaction key={prompt.id} prompt={prompt} />
          ))}
        {!isPressed && <SteppingIn action={action} />}
        {prompts
          .filter(({ actor, blocks }) => blocks && !isMineToDecide(actor))
          .map((prompt) => (
            <Fold
              key={prompt.id}
              isNeeded={playerOf(prompt.actor)?.away && !isComputers(prompt.actor)}
              title={t("card.answer_for", { name: nameOf(prompt.actor), away: !!playerOf(prompt.actor)?.away })}
            >
              <Reaction prompt={prompt} />
            </Fold>
          ))}
        {isGm() && (
          <Fold title={t("ruling.action")}>
            <ActionRuling action={action} />
          </Fold>
        )}
      </div>
    </section>
  );
}

/** A target sees what it has answered, and so does whoever could still spend tokens to protect it. */
function Chosen({ action: { defences = {} }, isHelping }: { action: ActionFrame; isHelping: boolean }) {
  const isAlone = Object.keys(defences).filter(isMine).length === 1;
  const told = Object.entries(defences).flatMap(([id, { chosen }]) =>
    chosen && (isHelping || isMine(id))
      ? t("card.chosen", { mine: isAlone && isMine(id), name: nameOf(id), chosen })
      : [],
  );
  return told.length ? <b>{told.join(" ")}</b> : null;
}

function Reaction({ prompt }: { prompt: PromptView }) {
  const { id, actor, kind, choices, can, volley } = prompt;
  const Choices = isGm() ? BriefDefences : Defences;
  const singly = choices && <Choices prompt={prompt} />;
  const wards = wardsOf(actor);
  const extending = can?.includes("extend_defence") && (
    <Fold title={t("card.extend", { name: nameOf(actor) })}>
      <div class="on-ink">
        <Composer actor={actor} prompt={id} />
      </div>
    </Fold>
  );
  // A protector who is struck too cannot step in front, so this is how it keeps its promise.
  const extendsFirst = kind === "defend" && wards.length > 0;
  return (
    <>
      <PromiseReminder prompt={prompt} wards={wards} />
      {extendsFirst && extending}
      {volley ? (
        <VolleyAnswers prompt={prompt} volley={volley}>
          {singly}
        </VolleyAnswers>
      ) : (
        singly
      )}
      {kind === "assist" && !can && <p>{t("card.no_way", { gm: isGm(), name: nameOf(actor) })}</p>}
      {kind === "assist" && can?.includes("interrupt") && <p>{t("card.may_interrupt")}</p>}
      {!extendsFirst && extending}
      <div class={classes("row", kind === "assist" && "card__pass")}>
        {kind === "assist" && (
          <Button disabled={isBusy()} onClick={() => answer(passOn(prompt))}>
            {t("card.pass", { name: nameOf(actor) })}
          </Button>
        )}
        <StuntButton prompt={prompt} />
        {kind === "assist" && can && <SuggestButton actor={actor} />}
      </div>
    </>
  );
}

/**
 * "Hold on!" stops the grace timer and shows what stepping in would cost. It also works for a player who was not asked.
 */
function SteppingIn({ action }: { action: ActionFrame }) {
  const [unfolded, setUnfolded] = useState(false);
  const { prompts, answered, offers } = view();
  const optional = prompts.filter(({ actor, blocks, kind }) => !blocks && kind === "assist" && !isComputers(actor));
  const promptOf = (id: string) => prompts.find(({ actor }) => actor === id);
  const able = takesPart()
    ? myCombatants()
        .filter(
          (id) =>
            isMineToDecide(id) &&
            id !== action.actor &&
            id !== action.payer &&
            !action.targets.includes(id) &&
            !answered?.includes(id) &&
            !combatant(id)?.out &&
            (takesTurns(id) || promptOf(id)) &&
            !promptOf(id)?.blocks,
        )
        .sort(bodyguardsFirst)
    : [];
  const isAtAFoeOf = (id = "") =>
    action.deed === "attack" &&
    action.targets.every((each) => ![combatant(id)?.side, "neutral"].includes(combatant(each)?.side));
  const button = (actor: string) => (
    <Button
      key={actor}
      look={promptOf(actor) && !isGm() && !isAtAFoeOf(actor) && !offers[actor]?.interrupt ? "primary" : undefined}
      icon={Hand}
      shortcut="h"
      disabled={isBusy()}
      onClick={() => send({ type: "hold", actor, action: action.id })}
    >
      {able.length > 1 || isGm() || myCombatants().some((id) => promptOf(id)?.blocks)
        ? t("card.hold_as", { name: nameOf(actor) })
        : t("card.hold")}
      <Mould id={actor} />
    </Button>
  );
  const manyAsked = able.filter(promptOf).length > 2;
  const folded = isGm() && able.length > 2 ? able.filter((id) => manyAsked || !promptOf(id)) : [];
  const can = able.length === 1 && !isGm() ? promptOf(able[0] ?? "")?.can : undefined;
  const nothingRequired = optional.length > 0 && prompts.every(({ blocks }) => !blocks);
  return (
    <>
      {can && <small>{can.map((each) => t(`can.${each}`)).join(" · ")}</small>}
      {can?.some((each) => each !== "interrupt") && isAtAFoeOf(able[0]) && (
        <small>{t("can.for_a_foe", { names: someNames(action.targets) })}</small>
      )}
      {isGm() && able.length > 0 && <small>{t("card.hold.why")}</small>}
      <div class="row">
        {able.filter((id) => !folded.includes(id)).map(button)}
        {folded.length > 0 && (
          <button
            type="button"
            class="button"
            aria-expanded={unfolded}
            aria-keyshortcuts={unfolded ? undefined : "h"}
            onClick={() => setUnfolded(!unfolded)}
          >
            <Hand size={18} aria-hidden />
            {t(folded.length < able.length ? "card.hold.other" : "card.hold")}
          </button>
        )}
        {nothingRequired && (
          <Button disabled={isBusy()} onClick={() => answer(...optional.map(passOn))}>
            {t("card.go_on")}
          </Button>
        )}
      </div>
      {unfolded && folded.length > 0 && <div class="row">{folded.map(button)}</div>}
    </>
  );
}

/** Duplicates have the same name, and only their kind says which is the bodyguard. */
function Mould({ id }: { id: string }) {
  const copy = combatant(id)?.copy;
  return copy ? <small>{t(`effect.${copy.mould}`)}</small> : null;
}
