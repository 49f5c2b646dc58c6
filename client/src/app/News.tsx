import { useEffect, useState } from "preact/hooks";
import { isMine, playsCharacter, session, view } from "../connection/current";
import { linesOf } from "../features/journal/lines";
import { isStripInUse } from "../features/moments/stripInUse";
import { t } from "../i18n";
import type { GameEvent } from "../protocol";
import { classes } from "../ui/controls";
import "./news.css";

const RESULTS = ["attack_resolved", "action_lost", "challenge_settled", "combatant_added"];
const SHOWN_SECONDS = 4;

function isAboutMe(event: GameEvent): boolean {
  if ("subject" in event) return !!event.subject && isMine(event.subject.id);
  const named = Object.entries(view().characters).find(([, { name }]) => "name" in event && name === event.name);
  return !!named && playsCharacter(named[0]);
}

/**
 * A phone has no room for the journal beside the fight, so each result is shown briefly over the turn order. A result
 * about this seat's hero comes first.
 */
export function News() {
  const latest = session().entries.value.findLast(({ events }) => events.some(({ type }) => RESULTS.includes(type)));
  const [expired, setExpired] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(latest?.id), SHOWN_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [latest?.id]);
  const fresh = latest && latest.id !== expired && !latest.undone && session().now() - latest.time < SHOWN_SECONDS + 1;
  const results = fresh ? latest.events.filter(({ type }) => RESULTS.includes(type)) : [];
  const first = results.find(isAboutMe) ?? results[0];
  const [heading, ...details] = first ? linesOf(first) : [];
  const fallen = latest?.events.filter(({ type }) => type === "knocked_out").flatMap(linesOf) ?? [];
  return (
    <div class={classes("news", isStripInUse.value && "is-covered")} role="status">
      {heading && (
        <div class="card">
          <p>{heading.text}</p>
          <small>
            {[...fallen, ...details].map(({ text }) => text)} {results.length > 1 && t("news.more")}
          </small>
        </div>
      )}
    </div>
  );
}
