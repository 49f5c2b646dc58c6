import { Lock, Users } from "lucide-preact";
import { session, view } from "../../connection/current";
import { isScreenSeat } from "../../connection/roles";
import { locale, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Verbatim } from "../../ui/Verbatim";
import "./clues.css";
import { openHandout } from "./opening";
import { Art, hasArt, Text } from "./parts";
import { canPass, PassToOne, ShowTheTeam } from "./Passing";
import { audienceOf, handouts, isPublic, markRead, unread } from "./shelves";
import { say } from "./words";

// What was shown on an earlier evening waits on the shelf, so that a newcomer is not dealt the whole campaign.
const EVENING_SECONDS = 6 * 3600;
const JUST_NOW_SECONDS = 120;

function when(at: number): string {
  if (session().now() - at < JUST_NOW_SECONDS) return say("clue.just_now");
  return new Date(at * 1000).toLocaleTimeString(locale.value, { timeStyle: "short" });
}

/** Each unread private clue gets a card in its turn. Of those that everyone was shown, only the last does. */
export function NewClue() {
  const fresh = unread().filter(([, { shown }]) => session().now() - (shown?.time ?? 0) < EVENING_SECONDS);
  const [last] = handouts().find(([each]) => isPublic(each)) ?? [];
  const [id, handout] = fresh.find(([each]) => !isPublic(each)) ?? fresh.find(([each]) => each === last) ?? [];
  // Nobody is there to put a card away on the shared screen.
  if (!id || !handout?.shown || isScreenSeat(view().seats[view().you.seat ?? ""])) return null;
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
