import { X } from "lucide-preact";
import { isGm, send, view } from "../../connection/current";
import { useSecondsUntil } from "../../ui/clock";
import { classes, IconButton } from "../../ui/controls";
import { Verbatim } from "../../ui/Verbatim";
import "./clues.css";
import { openHandout } from "./opening";
import { Art, hasArt, Text } from "./parts";
import { shared } from "./shelves";
import { say } from "./words";

const IN_A_FIGHT_SECONDS = 30;

/** The clue that everyone was last shown in this scene stands on the stage. */
export function OnStage() {
  const id = view().handout_on_stage ?? "";
  const handout = shared()[id];
  if (!handout) return null;
  const { name } = handout;
  return (
    <figure key={id} class={classes("card staged-clue", !hasArt(handout) && "is-text")}>
      <span class="tag">{say("clue")}</span>
      {hasArt(handout) && <Art of={handout} />}
      <figcaption>
        <b class="name">
          <Verbatim text={name} />
        </b>
        <div class="staged-clue__text" inert>
          <Text id={id} />
        </div>
      </figcaption>

      <button
        type="button"
        class="staged-clue__open"
        aria-label={say("open", { name })}
        onClick={() => openHandout(id)}
      />
      {isGm() && (
        <IconButton
          icon={X}
          label={say("put_away", { name })}
          onClick={() => send({ type: "put_away_handout", handout: id })}
        />
      )}
    </figure>
  );
}

/** With no scene to stand in, the shared screen lays the clue over its right side. A fight soon takes the room back. */
export function ClueApart({ briefly }: { briefly?: boolean }) {
  const at = shared()[view().handout_on_stage ?? ""]?.shown?.time;
  const left = useSecondsUntil(briefly && at ? at + IN_A_FIGHT_SECONDS : null);
  return at && left !== 0 ? (
    <div class="clue-apart">
      <OnStage />
    </div>
  ) : null;
}
