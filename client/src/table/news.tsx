import { useEffect } from "preact/hooks";
import { session } from "../connection/current";
import { linesOf } from "../journal/lines";
import { notify } from "../ui/toasts";

const NEWS = [
  "attack_resolved",
  "knocked_out",
  "action_lost",
  "encounter_ended",
  "challenge_settled",
  "session_closed",
];
const MOST = 2;
const FRESH_SECONDS = 5;

/** A phone has no journal beside the fight, so how things turned out is shown as it happens. */
export function News() {
  const latest = session().entries.value.at(-1);
  useEffect(() => {
    const events =
      latest && session().now() - latest.time < FRESH_SECONDS
        ? latest.events.filter(({ type }) => NEWS.includes(type))
        : [];
    if (events.length)
      notify(
        events
          .slice(0, MOST)
          .flatMap(linesOf)
          .map(({ heading, text }, index) => (heading ? <p key={index}>{text}</p> : <small key={index}>{text}</small>)),
      );
  }, [latest?.id]);
  return null;
}
