import { combatant, fight, isBusy, send } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { Point } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { tenths } from "../../../ui/numbers";
import { blankDraft, type Draft, type DraftContext } from "../composer/draft";
import { bestFirst, usePricedMeans, type Means } from "../composer/pricing";
import { barredText } from "../composer/Verbs";
import { needsOf, say } from "./words";
import "./scenery.css";

interface Props {
  id: string;
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  context: DraftContext;
}

/** This says what the chosen objective needs, and leads to its challenge, or towards it if it is too far. */
export function Gate(props: Props) {
  const objective = fight().objectives[props.id];
  if (!objective) return null;
  const Way = objective.challenge ? WayIn : WayThere;
  const needs = needsOf(objective).join(" · ");
  return (
    <div class="gate">
      {needs && <small>{needs}</small>}
      {!props.context.offTurn && <Way key={props.id} {...props} />}
    </div>
  );
}

/** A place that is rounded on its way to the server must still be within one move. */
const SHORT_OF_A_MOVE = 0.2;

/**
 * The move is only proposed: to a metre inside reach if the server accepts that, and otherwise as far as one move goes.
 * One that arrives keeps the objective, so that the composer comes back to it. If arriving takes a power, a cheaper walk
 * for part of the way is offered beside it, and keeps the objective too.
 */
function Approach({ id, set, context, from, to, isAside }: Props & { from: Point; to: Point; isAside?: boolean }) {
  const { reach = 1, move = 0 } = fight().map ?? {};
  const whole = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const moveOf = (metres: number): Draft => ({
    ...blankDraft("move"),
    power: undefined,
    tokens: undefined,
    point: [from[0] + ((to[0] - from[0]) * metres) / whole, from[1] + ((to[1] - from[1]) * metres) / whole],
  });
  const arriving = { ...moveOf(whole - reach + 1), texts: { objective: id } };
  const nearer = moveOf(Math.min(whole - reach + 1, move - SHORT_OF_A_MOVE));
  const [far, near] = [usePricedMeans(arriving, context), usePricedMeans(nearer, context)];
  const isAccepted = ({ preview }: Means) => !!preview?.quotes.length;
  const draft = far.means.some(isAccepted) ? arriving : near.means.some(isAccepted) ? nearer : undefined;
  const isPriced = far.fresh && near.fresh;
  const barred = context.offer.barred?.find(({ verbs }) => verbs.includes("move"));
  const refusal = near.means.findLast(({ preview }) => preview?.refusal)?.preview?.refusal;
  const [best] = bestFirst(far.means, arriving);
  const price = best?.preview?.quotes[0]?.paid ?? 0;
  const walk = near.means.find((each) => !each.id)?.preview?.quotes[0];
  const mayWalk = !!walk && walk.paid < price && !far.means.some((each) => !each.id && isAccepted(each));
  const metres = tenths(whole);
  const note = draft
    ? draft === nearer
      ? say("objective.too_far", { metres })
      : mayWalk && say("objective.takes_power", { metres, power: best?.power?.name ?? "", count: price })
    : barred
      ? barredText(barred)
      : refusal && refusalText(refusal);
  return (
    <>
      <Button look={isAside ? undefined : "primary"} disabled={!draft || !isPriced} onClick={() => draft && set(draft)}>
        <span>
          {say("objective.go")}
          {fight().objectives[id]?.challenge && <small class="gate__price"> {say("objective.then_try")}</small>}
        </span>
      </Button>
      {isPriced && mayWalk && (
        <Button onClick={() => set({ ...nearer, power: "", texts: arriving.texts })}>
          <span>
            {say("objective.walk", { metres: move })}
            <small class="gate__price"> {t("tokens.or_free", { count: walk.paid })}</small>
          </span>
        </Button>
      )}
      {isPriced && note && <b role="status">{note}</b>}
    </>
  );
}

/** Work brings its own approach, so a move is proposed only when no approach gets there. */
function WayThere(props: Props) {
  const { means } = usePricedMeans(props.draft, props.context);
  const [from, to] = [props.context.at, fight().objectives[props.id]?.at];
  const refusals = means.map(({ preview }) => preview?.refusal?.code);
  const isTooFar = refusals.includes("out_of_range") && refusals.every(Boolean);
  return isTooFar && from && to ? <Approach {...props} from={from} to={to} /> : null;
}

/** A hero whose power can do the work needs no challenge, so the button that does it stays the only amber one. */
function WayIn(props: Props) {
  const isAside = usePricedMeans(props.draft, props.context).means.some(({ preview }) => preview?.quotes.length);
  const { actor, turn } = props.context;
  const command = { type: "try_objective", actor, turn, objective: props.id } as const;
  const [preview] = usePreviews([command]).previews;
  const [refusal, from, to] = [preview?.refusal, combatant(actor)?.at, fight().objectives[props.id]?.at];
  if (refusal?.code === "out_of_range" && from && to) return <Approach {...props} {...{ from, to, isAside }} />;
  if (!preview || refusal?.details.reason === "already_done") return null;
  if (refusal) return <small>{refusalText(refusal)}</small>;
  return (
    <Button look={isAside ? undefined : "primary"} disabled={isBusy()} onClick={() => send(command)}>
      <span>
        {say("objective.try")}
        <small class="gate__price"> {t("tokens.or_free", { count: preview.price ?? 0 })}</small>
      </span>
    </Button>
  );
}
