import { Check, CircleDashed, RotateCcw } from "lucide-preact";
import { entries, session, view } from "../../connection/current";
import { rich, t } from "../../i18n";
import { Bust } from "../../ui/Bust";
import { Button, classes, Fold } from "../../ui/controls";
import { isWide } from "../../ui/screen";
import { useAttempt } from "../../ui/useAttempt";
import { notUndone } from "../journal/history";
import { EndingPanel } from "../moments/panels";
import { leave, startAgain } from "./asGm";
import { learntPoints, POINTS, SIGHTS } from "./progress";
import "./lesson.css";

/** The ending states every rule and every sight, so that a learner whose fight skipped one can still read it. */
export function Ending() {
  const [busy, attempt] = useAttempt();
  const learnt = learntPoints();
  const isComplete = learnt.length === POINTS.length;
  const end = notUndone(entries()).findLast(({ events }) => events.some(({ type }) => type === "encounter_ended"));
  const outcome = end?.events.find((event) => event.type === "encounter_ended")?.outcome;
  const hero = Object.values(view().characters).find(({ kind }) => kind === "hero");
  const shouldRetry = outcome === "defeat" && !isComplete;
  return (
    <main class="lesson-end">
      {end && outcome && (
        <div class="lesson-end__panel" role="img" aria-label={t(`outcome.${outcome}`)}>
          <EndingPanel moment={{ kind: outcome, objectives: [] }} still={end.time < session().openedAt} />
        </div>
      )}
      {end && !outcome && hero && (
        <div class="lesson-end__hero">
          <Bust of={hero} />
        </div>
      )}
      <div class="stack">
        <h1>{t("lesson.score", { count: learnt.length, all: POINTS.length })}</h1>
        {outcome === "defeat" ? <p>{t("lesson.lost")}</p> : !isComplete && <p>{t("lesson.retry")}</p>}
        <ul>
          {POINTS.map((point) => (
            <li key={point} class={classes(learnt.includes(point) && "is-learnt")}>
              {learnt.includes(point) ? (
                <Check size={20} role="img" aria-label={t("lesson.learnt")} />
              ) : (
                <CircleDashed size={20} role="img" aria-label={t("lesson.untried")} />
              )}
              <span>{rich(`lesson.${point}.rule`)}</span>
            </li>
          ))}
        </ul>
        <Fold title={t("lesson.sights")}>
          {SIGHTS.map((sight) => (
            <p key={sight}>{rich(`tip.${sight}`, { wide: `${isWide.value}` })}</p>
          ))}
        </Fold>
        <footer class="row">
          <p>{rich("lesson.next")}</p>
          <Button look={shouldRetry ? undefined : "primary"} disabled={busy} onClick={() => attempt(leave)}>
            {t("lesson.leave")}
          </Button>
          <Button
            look={shouldRetry ? "primary" : undefined}
            icon={RotateCcw}
            disabled={busy}
            onClick={() => attempt(startAgain)}
          >
            {t("lesson.again")}
          </Button>
        </footer>
      </div>
    </main>
  );
}
