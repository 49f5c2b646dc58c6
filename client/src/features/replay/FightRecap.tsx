import { History } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { session } from "../../connection/current";
import { listed, rich, someOf, t } from "../../i18n";
import type { Entry, GameEvent } from "../../protocol";
import { Button, classes } from "../../ui/controls";
import { lazy } from "../../ui/lazy";
import { useAttempt } from "../../ui/useAttempt";
import { objectiveResult, rescueResult } from "../combat/results";
import { history, notUndone } from "../journal/history";
import { MOST_OBJECTIVES } from "../moments/limits";
import { lastRound } from "./lastRound";
import { replayFight } from "./playback";
import { dismissed, tells } from "./recaps";

const EndingPanel = lazy(async () => (await import("../moments/panels")).EndingPanel);

function facts(events: GameEvent[]) {
  const named = (type: "knocked_out" | "interrupted") =>
    events.flatMap((event) => (event.type === type && !event.destroyed ? [event.subject.name] : []));
  const blows = events.filter((event) => event.type === "attack_resolved");
  const blocks = blows.filter(({ outcome }) => outcome === "blocked").map(({ subject }) => subject.name);
  const blocksOf = (name: string) => blocks.filter((each) => each === name).length;
  const mostBlocks = Math.max(...blocks.map(blocksOf));
  const walls = [...new Set(blocks)].filter((name) => blocksOf(name) === mostBlocks);
  const strength = Math.max(...blows.map((blow) => blow.strength));
  const hardest = blows.filter((blow) => blow.strength === strength);
  const hitters = hardest.flatMap(({ attacker }) => attacker ?? []);
  const inHardest = new Set((hitters.length ? hitters : hardest.map(({ subject }) => subject)).map(({ name }) => name));
  // An attack that is countered to nothing never lands, and counts as one that was blocked.
  const foiled = events.filter(
    (event) =>
      event.type === "action_countered" && event.deed === "attack" && event.strength[0] > 0 && !event.strength[1],
  ).length;
  const fallen = [...new Set(named("knocked_out"))];
  return [
    rich("recap.counts", {
      rounds: lastRound(events),
      attacks: blows.length + foiled,
      blocked: blocks.length + foiled,
      interrupts: named("interrupted").length,
    }),
    hardest.length > 0 &&
      rich(hitters.length ? "recap.hardest" : "recap.hardest_on", { name: someOf([...inHardest]), strength }),
    walls.length > 0 && rich("recap.wall", { name: someOf(walls), count: mostBlocks, tied: walls.length > 1 }),
    fallen.length ? t("recap.fallen", { names: listed(fallen) }) : t("recap.none_fell"),
  ];
}

export function FightRecap({ end }: { end: Entry }) {
  const [fight, setFight] = useState<Entry[]>([]);
  const [busy, attempt] = useAttempt();
  useEffect(() => {
    history(session(), (entries) => entries.some(tells("encounter_started"))).then(
      (entries) => setFight(entries.slice(Math.max(0, entries.findLastIndex(tells("encounter_started"))))),
      // A failure is ignored, because the journal tells the same story.
      () => {},
    );
  }, []);
  const [start] = fight;
  if (!start) return null;
  const { outcome, objectives = [], rescues = [] } = end.events.find((event) => event.type === "encounter_ended") ?? {};
  const events = fight.flatMap((entry) => entry.events);
  const undrawn = objectives.slice(outcome ? MOST_OBJECTIVES : 0);
  const movesOn = (entry: Entry) => entry === end || tells("scene_started")(entry) || tells("scenario_started")(entry);
  const isLatest = notUndone(session().entries.value).findLast(movesOn) === end;
  return (
    <section class={classes("card recap", outcome && isLatest && "recap--ending")} aria-label={t("recap")}>
      {outcome && (
        <div
          class="recap__panel"
          role="img"
          aria-label={[t(`outcome.${outcome}`), ...objectives.map(objectiveResult)].join(" · ")}
        >
          <EndingPanel
            moment={{ kind: outcome, objectives, rescues }}
            round={lastRound(events)}
            still={end.time < session().openedAt}
          />
        </div>
      )}
      <div class="card__body stack">
        <h2>{t("recap")}</h2>
        <ul>
          {undrawn.map((each, index) => (
            <li key={`objective ${index}`}>{objectiveResult(each)}</li>
          ))}
          {rescues.length > 0 && <li>{rescues.map(rescueResult).join(" · ")}</li>}
          {facts(events).map((fact, index) => fact && <li key={index}>{fact}</li>)}
        </ul>
        <div class="row">
          {start.by && (
            <Button icon={History} disabled={busy} onClick={() => attempt(() => replayFight(start.id))}>
              {t("replay.watch")}
            </Button>
          )}
          <Button onClick={() => (dismissed.value = end.id)}>{t("close")}</Button>
        </div>
      </div>
    </section>
  );
}
