import { combatant, fight, isBusy, send } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { refusalText } from "../../../i18n/refusals";
import type { Point } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { blankDraft, type Draft, type DraftContext } from "../composer/draft";
import { needsOf, say } from "./words";
import "./scenery.css";

interface Props {
  id: string;
  set: (change: Partial<Draft>) => void;
  context: DraftContext;
}

/** This says what the chosen objective needs, and leads to its challenge. */
export function Gate(props: Props) {
  const objective = fight().objectives[props.id];
  if (!objective) return null;
  return (
    <div class="gate">
      <small>{needsOf(objective).join(" · ")}</small>
      {objective.challenge && !props.context.offTurn && <WayIn key={props.id} {...props} />}
    </div>
  );
}

/** The move is only proposed, a metre inside reach. The server says whether one is needed. */
function placeBeside(start: Point, end: Point): Point {
  const share = ((fight().map?.reach ?? 1) - 1) / Math.hypot(start[0] - end[0], start[1] - end[1]);
  return [end[0] + (start[0] - end[0]) * share, end[1] + (start[1] - end[1]) * share];
}

function WayIn({ id, set, context: { actor, turn } }: Props) {
  const command = { type: "try_objective", actor, turn, objective: id } as const;
  const [preview] = usePreviews([command]).previews;
  const [refusal, from, to] = [preview?.refusal, combatant(actor)?.at, fight().objectives[id]?.at];
  if (refusal?.code === "out_of_range" && from && to) {
    const move = { ...blankDraft("move"), power: undefined, tokens: undefined, point: placeBeside(from, to) };
    return (
      <Button look="primary" onClick={() => set(move)}>
        {say("objective.go")}
      </Button>
    );
  }
  if (!preview || refusal?.details.reason === "already_done") return null;
  if (refusal) return <small>{refusalText(refusal)}</small>;
  return (
    <Button look="primary" disabled={isBusy()} onClick={() => send(command)}>
      {say("objective.try")}
    </Button>
  );
}
