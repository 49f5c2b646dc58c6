import { X } from "lucide-preact";
import { stored } from "../../browser/stored";
import { view } from "../../connection/current";
import { isScreenSeat } from "../../connection/roles";
import { t, translator } from "../../i18n";
import { challengeCard } from "../../i18n/messages/challengeCard";
import { IconButton } from "../../ui/controls";
import { ResultOf } from "./Result";
import { lastSettled, latestResults } from "./results";

const say = translator(challengeCard);
const putAway = stored("results", "");

/** A challenge's card goes with its last answer, and leaves its results on stage until something else comes. */
export function LastResults() {
  const { campaign, encounter, seats, you } = view();
  const last = lastSettled();
  if (!last || last.id === putAway.value || Object.keys(campaign.challenges).length) return null;
  if (encounter || isScreenSeat(seats[you.seat ?? ""])) return null;
  const all = [...latestResults().values()];
  const title = all.find((each) => last.events.includes(each))?.title;
  return (
    <section class="card last-results" aria-label={say("results")}>
      <div class="challenge-results">
        <b class="name">{title ?? t("challenge")}</b>
        {all
          .filter((each) => each.title === title)
          .map(({ character, name, outcome, score }) => (
            <ResultOf key={character} name={name} outcome={outcome} score={score.total} />
          ))}
      </div>
      <IconButton icon={X} label={say("put_away")} onClick={() => (putAway.value = last.id)} />
    </section>
  );
}
