import type { Point } from "../../protocol";
import type { Camera } from "./camera";
import { placeCaptions } from "./crowding";
import type { Drawn } from "./Pawns";
import type { DrawnAction, Intent, Stretch } from "./scene";
import { Outline, translateTo } from "./shapes";

/** A shorter stretch has no room for its label between two faces. */
const LABELLED_PX = 84;
const ASIDE_PX = [18, -18, 34, -34];
const SHARES = [0.5, 0.35, 0.65];
const NOTE_PX = [-42, 56, -62];
const BURST_PX = 30;
const GHOST_SCALE = 0.8;

interface Props {
  intent: Intent;
  camera: Camera;
}

export const arrowsOf = (intent?: Intent | null): DrawnAction[] =>
  (intent?.stretches ?? []).map(({ from, to, isMove, strength }, index) => ({
    id: `intent ${index}`,
    from,
    ends: from.join() === to.join() ? [] : [to],
    paused: false,
    intended: intent?.isDashed ?? isMove,
    strength,
    colour: intent?.colour,
  }));

/** A label goes beside its stretch, or else above or below the pawn if the stretch has no length. */
function spotsOf({ from, to }: Stretch, { toScreen, enlargement }: Camera): Point[] {
  const [[x1, y1], [x2, y2]] = [toScreen(from), toScreen(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (!length) return NOTE_PX.map((aside) => [x1, y1 + aside * enlargement]);
  if (length <= LABELLED_PX) return [];
  return ASIDE_PX.flatMap((aside) =>
    SHARES.map((share): Point => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share + aside * enlargement]),
  );
}

/** The tag comes first, so that it finds room if anything does. */
export const captionsOf = ({ stretches, tag }: Intent, camera: Camera) =>
  [
    { text: tag, look: "", spots: stretches.toReversed().flatMap((each) => spotsOf(each, camera)) },
    ...stretches.map((each) => ({ text: each.label, look: "is-drafted", spots: spotsOf(each, camera) })),
  ].flatMap(({ text, ...rest }) => (text ? [{ text, ...rest }] : []));

/** A strength is usually drawn halfway along its arrow, and no caption should cover it. */
export const burstsOf = ({ stretches }: Intent, { toScreen, enlargement }: Camera) =>
  stretches
    .filter(({ strength }) => strength)
    .map(({ from, to }) => ({
      at: toScreen([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]),
      size: BURST_PX * enlargement,
      label: "",
    }));

export const ghostsOf = (drafts: Intent[], drawn: Drawn[], camera: Camera): Drawn[] =>
  drafts
    .flatMap(({ ghosts = [] }) => ghosts)
    .flatMap(({ pawn: id, at }) => {
      const { pawn, size = 0 } = drawn.find((each) => each.pawn.id === id) ?? {};
      return pawn ? [{ pawn: { ...pawn, at }, at: camera.toScreen(at), size: size * GHOST_SCALE, label: "" }] : [];
    });

export const Ghosts = ({ ghosts }: { ghosts: Drawn[] }) => (
  <>
    {ghosts.map(({ pawn, at, size }, index) => (
      <span key={index} class="pin" style={{ ...translateTo(at), "--emblem": `${size - 4}px` }}>
        <span class="ghost">{pawn.face}</span>
      </span>
    ))}
  </>
);

export const IntentAreas = ({ intent: { areas = [] }, camera, wallThickness }: Props & { wallThickness?: number }) => (
  <>
    {areas.map((shape, index) => (
      <Outline key={index} {...{ shape, camera, wallThickness }} look="is-drafted" />
    ))}
  </>
);

export function IntentStops({ intent: { stretches }, camera }: Props) {
  return (
    <g class="intent">
      {stretches.map(({ to, isMove }, index) => {
        const [cx, cy] = camera.toScreen(to);
        return isMove && <circle key={index} {...{ cx, cy }} r={6} />;
      })}
    </g>
  );
}

/** A label goes beside its stretch, where it covers nobody, and is left out if there is no such spot. */
export function IntentLabels({ intent, camera, drawn }: Props & { drawn: Drawn[] }) {
  const labels = captionsOf(intent, camera);
  return (
    <>
      {placeCaptions(labels, drawn, [0, 0, ...camera.size], camera.enlargement).map(
        ({ text, at }, index) =>
          at && (
            <span key={index} class="pin is-on-top" style={translateTo(at)}>
              <span class="caption">{text}</span>
            </span>
          ),
      )}
    </>
  );
}
