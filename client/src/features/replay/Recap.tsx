import { session } from "../../connection/current";
import type { Entry } from "../../protocol";
import { lazy } from "../../ui/lazy";
import { notUndone } from "../journal/history";
import { dismissed, tells } from "./recaps";

const FRESH_SECONDS = 6 * 3600;
const FightRecap = lazy(async () => (await import("./FightRecap")).FightRecap);
const SessionRecap = lazy(async () => (await import("./SessionRecap")).SessionRecap);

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
