import { Cpu, Timer, Users } from "lucide-preact";
import {
  combatant,
  fight,
  isComputers,
  isGm,
  isMineToDecide,
  isReplay,
  playerOf,
  view,
} from "../../connection/current";
import { rich, someOf, t, type Key } from "../../i18n";
import type { TurnFrame } from "../../protocol";
import { useSecondsUntil } from "../../ui/clock";
import { Button, Choice, classes, Fold } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { lazy } from "../../ui/lazy";
import { nameOf, unbrokenName } from "../../ui/names";
import { shortName } from "../../ui/shortNames";
import { handOver } from "../characters/tactics";
import { awaitedName } from "./card/Awaiting";
import { Composer } from "./composer/Composer";
import { followsDraft, hasLostItsDraft } from "./drafting/turns";
import { actAs, actingFor, chooseHero, followersOf, heroAside } from "./focus";
import { PauseButton } from "./gm/computer";
import { SuggestButton } from "./suggesting/SuggestButton";
import { groupOf, playsTogether, playTogether } from "./group/playing";
import { whyMyTurnEnded } from "./spentTurns";
import { TurnButtons } from "./TurnButtons";

const GroupCard = lazy(
  async () => (await import("./group/GroupCard")).GroupCard,
  () => <progress aria-label={t("loading")} />,
);

const NextStep = lazy(
  async () => (await import("./drafting/Draft")).NextStep,
  () => <progress aria-label={t("loading")} />,
);

export function Turn({ turn }: { turn: TurnFrame }) {
  const { actor, delayed } = turn;
  const mine = !!actor && isMineToDecide(actor) && view().offers[actor]?.act;
  const asked = fight().awaiting;
  const awaited = asked.length ? asked : [actor];
  // The turn still comes to whoever said "You first", and playing it at once would undo the plan.
  const yieldsTo = Object.values(view().calls ?? {}).find(
    (call) => call.kind === "you_first" && call.actor === actor,
  )?.target;
  const controls = actor && (
    <>
      <Followers leader={actor} />
      <Composer key={actingFor(actor)} actor={actingFor(actor)}>
        {isGm() && <TurnButtons actor={actor} />}
      </Composer>
    </>
  );
  if (mine && heroAside())
    return (
      <Button look="primary" onClick={() => chooseHero(actor)}>
        {t("turn.back_to", { name: nameOf(actor) })}
      </Button>
    );
  if (mine && playsTogether(actor)) return <GroupCard actor={actor} />;
  if (mine)
    return (
      <>
        <div class="spread">
          {yieldsTo ? (
            <Headline says="turn.yielded" name={unbrokenName(yieldsTo)} />
          ) : (
            <Headline says={delayed ? "turn.cuts_in" : isGm() ? "turn.as" : "turn.yours"} name={unbrokenName(actor)} />
          )}
          <div class="row row--tight">
            <TurnTimer turn={turn} />
            {groupOf(actor).length > 0 && (
              <Button icon={Users} onClick={() => playTogether(actor)}>
                {t("group.together")}
              </Button>
            )}
            <SuggestButton actor={actor} />
          </div>
        </div>
        {(followsDraft(actor) || hasLostItsDraft(actor)) && <NextStep leader={actor} />}
        {!followsDraft(actor) && controls}
      </>
    );
  return (
    <>
      <section class={classes("watching", combatant(actor)?.side !== "heroes" && "is-foe")}>
        {actor && <Face id={actor} />}
        <div>
          {!isReplay() && (
            <span class="label">
              {isComputers(actor) && !asked.length
                ? t("computer.plays")
                : `${t("awaiting")} ${someOf(awaited.map(awaitedName))}`}
            </span>
          )}
          <h2>{actor ? t(delayed ? "turn.cuts_in" : "turn.of", { name: unbrokenName(actor) }) : t("turn.gm")}</h2>
        </div>
        <TurnTimer turn={turn} />
      </section>
      {whyMyTurnEnded() && <small>{whyMyTurnEnded()}</small>}
      {isGm() && isComputers(actor) && (
        <div class="row">
          <PauseButton />
          <Button onClick={() => handOver([combatant(actor)?.character ?? ""], null)}>{t("computer.take_back")}</Button>
        </div>
      )}
      {isGm() && playerOf(actor)?.away && !isComputers(actor) && (
        <Button icon={Cpu} onClick={() => handOver([combatant(actor)?.character ?? ""], "cautious")}>
          {t("computer.hand_over")}
        </Button>
      )}
      {isGm() && actor && (
        <Fold key={actor} title={t("turn.play_for", { name: nameOf(actor) })}>
          {controls}
        </Fold>
      )}
    </>
  );
}

/** A longer headline is set smaller on a phone. */
const lengthClass = ({ length }: string) => (length > 18 ? "is-long" : length > 14 && "is-middling");

/** The name has an element of its own, so that it is what gets shortened when room runs out. */
const Headline = ({ says, name }: { says: Key; name: string }) => (
  <h2 class={classes("headline", lengthClass(t(says, { name })))}>
    {rich(says, { name: <bdi key="name">{name}</bdi> })}
  </h2>
);

/** Duplicates and controlled victims act in their leader's turn, so the player picks here which one is acting. */
function Followers({ leader }: { leader: string }) {
  const followers = followersOf(leader);
  if (!followers.length) return null;
  const label = (id: string) =>
    shortName(nameOf(id)) +
    (view().offers[id]?.payer ? "" : ` · ${t("tokens", { count: combatant(id)?.reserve ?? 0 })}`);
  return (
    <div class="followers">
      <Choice
        label={t("turn.act_as")}
        options={[leader, ...followers].map((id) => [id, label(id)])}
        chosen={[actingFor(leader)]}
        onPick={actAs}
      />
    </div>
  );
}

/** The timer is only a reminder, and never ends a turn. */
function TurnTimer({ turn: { started } }: { turn: TurnFrame }) {
  const left = useSecondsUntil(started && started + (view().table.settings.turn_timer_seconds ?? 0));
  if (left === null || isReplay()) return null;
  const seconds = Math.ceil(left);
  return (
    <span class={classes("timer", !left && "is-over")} role="timer">
      <Timer size={16} aria-hidden />
      {left ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : t("turn.overdue")}
    </span>
  );
}
