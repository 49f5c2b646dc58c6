import type { Point } from "../../protocol";
import { tenths } from "../../ui/numbers";
import type { Camera } from "./camera";
import type { Drag, Pawn } from "./scene";

const isBetween = (value: number, a: number, b: number) => Math.min(a, b) <= value && value <= Math.max(a, b);

export const inBox = (pawns: Pawn[], [[x1, y1], [x2, y2]]: [Point, Point]): string[] =>
  pawns.filter(({ at: [x, y] }) => isBetween(x, x1, x2) && isBetween(y, y1, y2)).map(({ id }) => id);

/** A pawn that is one of several selected takes the others along. */
export function groupOf(pawn: Pawn | undefined, to: Point, selected: string[]): Drag["group"] {
  if (!pawn || selected.length < 2 || !selected.includes(pawn.id)) return undefined;
  return { ids: selected, by: [tenths(to[0] - pawn.at[0]), tenths(to[1] - pawn.at[1])] };
}

export function Box({ corners, camera }: { corners: [Point, Point]; camera: Camera }) {
  const [[x1, y1], [x2, y2]] = [camera.toScreen(corners[0]), camera.toScreen(corners[1])];
  return <path class="selection" d={`M${x1} ${y1}H${x2}V${y2}H${x1}Z`} />;
}
