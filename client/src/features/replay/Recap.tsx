import { session } from "../../connection/current";
import { t } from "../../i18n";
import type { Entry } from "../../protocol";
import { Button } from "../../ui/controls";
import { lazy } from "../../ui/lazy";
import { changesText } from "../campaign/words";
import { notUndone } from "../journal/history";
import { dismissed, tells } from "./recaps";

const FRESH_SECONDS = 6 * 3600;
const FightRecap = lazy(async () => (await import("./FightRecap")).FightRecap);

/** The recap sums up the last fight or game session. It uses this seat's own journal, so it cannot reveal a secret. */
export function Recap() {
  const ends = (entry: Entry) => tells("encounter_ended")(entry) || tells("session_closed")(entry);
  const replaces = (entry: Entry) => tells("scene_staged")(entry) || tells("map_laid_out")(entry);
  const end = notUndone(session().entries.value).findLast((entry) => ends(entry) || replaces(entry));
  // The next scene or map takes the recap's place.
  if (!end || !ends(end) || end.id === dismissed.value) return null;
  if (tells("session_closed")(end)) return <SessionRecap end={end} />;
  return session().now() - end.time < FRESH_SECONDS ? <FightRecap key={end.id} end={end} /> : null;
}

function SessionRecap({ end }: { end: Entry }) {
  const closed = end.events.find((event) => "number" in event);
  return (
    <section class="card recap">
      <div class="card__body stack">
        <h2>{t("recap.session", { number: closed?.number ?? 0 })}</h2>
        <ul>
          {end.events.map(
            (event, index) =>
              event.type === "record_changed" &&
              changesText(event) && (
                <li key={index}>
                  <b>{event.name}</b> · {changesText(event)}
                </li>
              ),
          )}
        </ul>
        <div class="row">
          <Button onClick={() => (dismissed.value = end.id)}>{t("close")}</Button>
        </div>
      </div>
    </section>
  );
}
