import { ArrowRight, Pause } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { fight, isGm, isLesson, isMine, isMineToDecide, isReplay, urgentView, view } from "../../connection/current";
import { isMet } from "../../connection/objectives";
import { t } from "../../i18n";
import { lazy } from "../../ui/lazy";
import { nameOf } from "../../ui/names";
import { showStage } from "../../ui/tabs";
import { ActionCard } from "./card/ActionCard";
import { BetweenTurns } from "./card/BetweenTurns";
import { areFoesInSightDown } from "./foes";
import { Reminders, UnderFog } from "./scenery/lazy";
import { openObjectives } from "./scenery/urgency";
import { StandingOffers } from "./StandingOffers";
import { Turn } from "./Turn";
import { actionTitle } from "./words";

const EndSuggestion = lazy(async () => (await import("./gm/EndSuggestion")).EndSuggestion);
const Theft = lazy(async () => (await import("./card/Theft")).Theft);
const Latecomers = lazy(async () => (await import("./gm/Latecomers")).Latecomers);

/** The stage shows what the table is doing now: an action, a turn, or the time between turns. */
export function Stage() {
  const { stack, phase, last_call: lastCall, beaten, outcome_reason: reason } = fight();
  const mayEnd = !!beaten || reason === "lost_to_a_deadline";
  const top = stack.at(-1);
  const theft = urgentView().prompts.find(({ kind }) => kind === "theft");
  const own = top?.frame === "action" && !!top.actor && isMine(top.actor) && top.id;
  useEffect(() => void (own && showStage()), [own]);
  // An answer may lie far down a card, so the effect's cleanup scrolls back to the top once it is given.
  const isAsked = urgentView().prompts.some(({ actor, blocks }) => blocks && isMineToDecide(actor));
  const asked = top?.frame === "action" && isAsked && top.id;
  useEffect(() => (asked ? showStage : undefined), [asked]);
  return (
    <div class="stage stack" tabIndex={-1}>
      {isGm() && mayEnd && <EndSuggestion />}
      {isGm() && !isReplay() && <Latecomers />}
      {isGm() && !isReplay() && view().fog && <UnderFog />}
      {isGm() && (fight().cues?.some(({ fired }) => fired) || Object.values(fight().objectives).some(isMet)) && (
        <Reminders />
      )}
      {!isGm() && !isReplay() && !isLesson() && top?.frame !== "action" && areFoesInSightDown() && (
        <p class="foes-down" role="status">
          <b class="name">{t("stage.foes_down")}</b>{" "}
          {t(openObjectives().length ? "stage.foes_down.work" : "stage.foes_down.next", {
            count: openObjectives().length,
          })}
        </p>
      )}
      <Paused />
      {theft ? (
        <Theft prompt={theft} />
      ) : top?.frame === "action" ? (
        <ActionCard action={top} />
      ) : top ? (
        <Turn turn={top} />
      ) : phase === "upkeep" || lastCall ? (
        <BetweenTurns />
      ) : (
        <p class="empty">{t("stage.nobody")}</p>
      )}
      {isGm() && <StandingOffers />}
    </div>
  );
}

/** Interrupts can nest, so this lists what is paused and says what resumes next. */
function Paused() {
  const { stack } = fight();
  const interrupt = stack.findLastIndex((frame) => frame.frame === "turn" && frame.delayed);
  const paused = stack
    .slice(0, Math.max(0, interrupt))
    .filter((frame, index) => frame.frame === "action" || stack[index + 1]?.frame === "turn");
  if (!paused.length) return null;
  return (
    <ol class="paused" aria-label={t("stack")}>
      {paused.map((frame, index) => {
        const next = index === paused.length - 1;
        const what =
          frame.frame === "turn"
            ? t("turn.of", { name: nameOf(frame.actor) })
            : `${actionTitle(frame)} · ${t("strength.n", { strength: frame.strength ?? "?" })}`;
        return (
          <li key={index}>
            {next ? <ArrowRight size={16} aria-hidden /> : <Pause size={16} aria-hidden />}
            <span>
              <b>{what}</b>{" "}
              <small>
                · {t(frame.frame === "action" && frame.lost ? "stack.lost" : next ? "stack.next" : "stack.paused")}
              </small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
