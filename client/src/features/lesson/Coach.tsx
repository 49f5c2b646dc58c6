import { Check } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { combatant, fight, session, view } from "../../connection/current";
import { rich, t } from "../../i18n";
import { Button, classes } from "../../ui/controls";
import { isWide } from "../../ui/screen";
import { useAttempt } from "../../ui/useAttempt";
import { advisedReserve } from "../combat/composer/draft";
import { myCombatants } from "../combat/focus";
import { SHOWN_MS } from "../moments/queue";
import { sendAsGm } from "./asGm";
import { isSight, learntPoints, noteRead, noteShown, POINTS } from "./progress";
import { outcomeFor, TAUGHT_BY, tipFor } from "./tips";
import "./lesson.css";

const TOKENS_TO_KEEP = 4;
/** A learner who follows the tips has seen them all by the end of this round. Any other may then stop too. */
const LAST_ROUND_NEEDED = 3;

export function Coach() {
  const [busy, attempt] = useAttempt();
  const [hero = ""] = myCombatants();
  const learnt = learntPoints();
  const tip = tipFor(hero, learnt);
  const outcome = outcomeFor(hero);
  const isLive = session().socket.status.value === "live";

  useLayoutEffect(() => {
    const taught = TAUGHT_BY[tip];
    if (taught) noteShown(hero, taught);
  }, [hero, tip]);

  useLayoutEffect(() => {
    advisedReserve.value = tip === "stage" || tip === "attack" ? TOKENS_TO_KEEP : undefined;
    return () => void (advisedReserve.value = undefined);
  }, [tip]);

  // An undo pauses the computer, and there is no GM here to resume it.
  const stalled = isLive && view().table.computer_paused && !outcome;
  const resume = () => sendAsGm({ type: "pause_computer", paused: false });
  useEffect(() => void (stalled && attempt(resume)), [stalled]);

  const end = () => attempt(() => sendAsGm({ type: "end_encounter", outcome }));
  useEffect(() => {
    if (!outcome || !isLive) return;
    const afterTheLastBlow = setTimeout(() => void end(), SHOWN_MS.hit + SHOWN_MS.knockout);
    return () => clearTimeout(afterTheLastBlow);
  }, [outcome, isLive]);

  const values = { keep: TOKENS_TO_KEEP, recovery: combatant(hero)?.recovery, wide: `${isWide.value}` };
  const hasLingered = fight().round > LAST_ROUND_NEEDED && !!view().offers[hero]?.act;
  return (
    <section class="coach" data-tip={tip} aria-label={t("lesson")}>
      <ol>
        {POINTS.map((point) => (
          <li key={point} class={classes(learnt.includes(point) && "is-learnt")}>
            {learnt.includes(point) && <Check size={14} role="img" aria-label={t("lesson.learnt")} />}
            {t(`lesson.${point}`)}
          </li>
        ))}
      </ol>
      <p role="status">{rich(`tip.${tip}`, values)}</p>
      {isSight(tip) ? (
        <Button onClick={() => noteRead(tip)}>{t("lesson.read")}</Button>
      ) : (
        (outcome || tip === "done" || hasLingered) && (
          <Button disabled={busy} onClick={end}>
            {t("lesson.stop")}
          </Button>
        )
      )}
    </section>
  );
}
