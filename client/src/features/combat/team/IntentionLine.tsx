import { isMine } from "../../../connection/current";
import { translator } from "../../../i18n";
import { team } from "../../../i18n/messages/team";
import { classes } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { stepText } from "../drafting/words";
import "./intentions.css";
import { shownStepsOf } from "./intents";
import { drafters, intentionOf } from "./sight";
import { isBlow } from "./steps";

const say = translator(team);
const MOST_BLOWS = 3;

/** This is a draft in words. A step that no longer holds is struck out, unless it only awaits a challenge. */
export function IntentionLine({ id }: { id: string }) {
  const steps = shownStepsOf(id);
  if (!steps.length) return null;
  const { choosing, next_round: isForNextRound } = intentionOf(id) ?? {};
  return (
    <span class={classes("intention", isMine(id) && "is-mine")}>
      <span class="visually-hidden">{say(choosing ? "line.choosing" : "line.draft")} </span>
      {isForNextRound && `${say("line.next_round")} `}
      {steps.map(({ command, step, holds }, index) => (
        <>
          {index > 0 && " → "}
          {holds ? (
            stepText(command, step)
          ) : step.refusal?.details.reason === "needs_challenge" ? (
            `${stepText(command, step)} ${say("line.gated")}`
          ) : (
            <s>
              {stepText(command, step)}
              <span class="visually-hidden"> {say("line.impossible")}</span>
            </s>
          )}
        </>
      ))}
    </span>
  );
}

/** A phone's stage with no map shows only the foes, so each wears the blows that are meant for it. */
export function IncomingBlows({ id }: { id: string }) {
  const blows = drafters()
    .flatMap(shownStepsOf)
    .filter((each) => each.holds && isBlow(each) && each.step.targets.includes(id));
  return (
    <span class="incoming" aria-hidden>
      {blows.slice(0, MOST_BLOWS).map(({ command, step }, index) => (
        <i key={index} data-strength={step.price?.strength}>
          <Face id={command.actor} />
        </i>
      ))}
      {blows.length > MOST_BLOWS && <i data-strength={`+${blows.length - MOST_BLOWS}`} />}
    </span>
  );
}
