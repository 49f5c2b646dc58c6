import { Lock, Search, Users } from "lucide-preact";
import { entries, session, view } from "../../connection/current";
import { isScreenSeat } from "../../connection/roles";
import { locale, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Verbatim } from "../../ui/Verbatim";
import "./clues.css";
import { openHandout } from "./opening";
import { Art, hasArt, Text } from "./parts";
import { canPass, PassToOne, ShowTheTeam } from "./Passing";
import { audienceOf, handouts, isPublic, markRead, unread, type Listed } from "./shelves";
import { say } from "./words";

// What was shown on an earlier evening waits on the shelf, so that a newcomer is not dealt the whole campaign.
const EVENING_SECONDS = 6 * 3600;
const JUST_NOW_SECONDS = 120;
const TAKING_THE_STAGE = ["scene_staged", "map_laid_out", "encounter_ended", "session_closed"];

function when(at: number): string {
  if (session().now() - at < JUST_NOW_SECONDS) return say("clue.just_now");
  return new Date(at * 1000).toLocaleTimeString(locale.value, { timeStyle: "short" });
}

/** Each unread private clue gets a card in its turn. Of those that everyone was shown, only the last does. */
function nextUnread(since: number): Listed | undefined {
  // Nobody is there to put a card away on the shared screen.
  if (isScreenSeat(view().seats[view().you.seat ?? ""])) return undefined;
  const from = Math.max(since, session().now() - EVENING_SECONDS);
  const fresh = unread().filter(([, { shown }]) => (shown?.time ?? 0) >= from);
  const [last] = handouts().find(([each]) => isPublic(each)) ?? [];
  return fresh.find(([each]) => !isPublic(each)) ?? fresh.find(([each]) => each === last);
}

const stageTakenAt = () =>
  entries().findLast(({ undone, events }) => !undone && events.some(({ type }) => TAKING_THE_STAGE.includes(type)))
    ?.time ?? 0;

/** A clue that is still unread when the story moves on gives up its card, and keeps a line under what is newer. */
export function EarlierClue() {
  const [id, handout] = nextUnread(0) ?? [];
  if (!id || !handout || nextUnread(stageTakenAt())) return null;
  return (
    <Button icon={Search} onClick={() => openHandout(id)}>
      {say("clue.unread", { name: handout.name })}
    </Button>
  );
}

export function NewClue() {
  const [id, handout] = nextUnread(stageTakenAt()) ?? [];
  if (!id || !handout?.shown) return null;
  const { time, by } = handout.shown;
  const Icon = isPublic(id) ? Users : Lock;
  return (
    <section key={id} class="card new-clue" aria-label={say("clue.new")}>
      <header>
        <Icon size={14} aria-hidden />
        <span class="label">{audienceOf(id)}</span>
        <small>{by ? say("clue.from", { name: by }) : when(time)}</small>
      </header>
      {hasArt(handout) && (
        <button
          type="button"
          class="new-clue__art"
          aria-label={say("open", { name: handout.name })}
          onClick={() => openHandout(id)}
        >
          <Art of={handout} />
        </button>
      )}
      <div class="new-clue__body">
        <div class="new-clue__name">
          <h2>
            <Verbatim text={handout.name} />
          </h2>
          {canPass(id) && <PassToOne id={id} />}
        </div>
        {handout.has_text && (
          <div class="new-clue__text" role="group" aria-label={say("text")} tabIndex={0}>
            <Text id={id} />
          </div>
        )}
        {canPass(id) ? (
          <ShowTheTeam id={id}>
            <Button onClick={() => markRead(id)}>{say("clue.quiet")}</Button>
          </ShowTheTeam>
        ) : (
          <Button onClick={() => markRead(id)}>{t("noted")}</Button>
        )}
      </div>
    </section>
  );
}
