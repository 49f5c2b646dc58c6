import { useRef } from "preact/hooks";
import type { DragProps, Scene } from "./scene";
import { translateTo } from "./shapes";

const STRIP_PX = 200;
/** The trail's end may miss the pawn's centre by this much, which the pawn hides. */
const SLACK_PX = 4;

/**
 * The trail is a strip that is only turned and stretched, so that a drag paints nothing again. It turns only when it
 * must, because a turn has Chromium sort the whole page into layers anew.
 */
export function Trail({ drag: { value: drag }, camera, scene }: DragProps & { scene: Scene }) {
  const angle = useRef(0);
  const pawn = scene.pawns.find(({ id }) => id === drag?.id);
  if (!drag || !pawn) return null;
  const [[x1, y1], [x2, y2]] = [camera.toScreen(pawn.at), camera.toScreen(drag.to)];
  const [length, wanted] = [Math.hypot(x2 - x1, y2 - y1), Math.atan2(y2 - y1, x2 - x1)];
  if (Math.abs(wanted - angle.current) * length > SLACK_PX) angle.current = wanted;
  const place = { ...translateTo([x1, y1]), rotate: `${angle.current}rad`, scale: `${length / STRIP_PX} 1` };
  return <i class="trail" style={{ ...place, width: `${STRIP_PX}px`, background: pawn.colour }} />;
}
