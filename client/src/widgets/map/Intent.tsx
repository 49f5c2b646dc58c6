import { Arrows } from "./Arrows";
import { FAR_SCALE, type Camera } from "./camera";
import type { Drawn } from "./Pawns";
import type { DrawnAction, Intent, Scene } from "./scene";
import { Outline, translateTo } from "./shapes";

const GHOST_SCALE = 0.8;
/** On a narrow map that is zoomed far out, a whole team's arrows would hide the pawns. */
const [NARROW_PX, FAR_ARROW_SCALE] = [560, 0.65];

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

export function Drafts({
  scene: { drafts = [], wallThickness },
  drawn,
  camera,
}: {
  scene: Scene;
  drawn: Drawn[];
  camera: Camera;
}) {
  const enlargement =
    camera.enlargement * (camera.scale < FAR_SCALE && camera.size[0] < NARROW_PX ? FAR_ARROW_SCALE : 1);
  return (
    <g>
      {drafts
        .flatMap(({ areas = [] }) => areas)
        .map((shape, index) => (
          <Outline key={index} {...{ shape, camera, wallThickness }} look="is-drafted" />
        ))}
      <Arrows actions={drafts.flatMap(arrowsOf)} drawn={drawn} camera={{ ...camera, enlargement }} />
    </g>
  );
}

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
