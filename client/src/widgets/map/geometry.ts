import type { Point, Shape } from "../../protocol";
import { tenths } from "../../ui/numbers";
import { distanceToLine } from "./lines";
import type { Part } from "./scene";

export const metresBetween = (a?: Point | null, b?: Point | null): number | undefined =>
  a && b ? tenths(Math.hypot(a[0] - b[0], a[1] - b[1])) : undefined;

/** A shape's caption goes at its foot, so that it does not cover the shape. */
export const footOf = (shape: Part): Point =>
  "at" in shape
    ? shape.at
    : "centre" in shape
      ? [shape.centre[0], shape.centre[1] + shape.diameter / 2]
      : [(shape.start[0] + shape.end[0]) / 2, Math.max(shape.start[1], shape.end[1]) + 1];

/** This only lights the pawns inside a shape that is being drawn. The server decides whom an action strikes. */
export function encloses(shape: Shape, [x, y]: Point, wallThickness: number): boolean {
  if ("centre" in shape) return Math.hypot(x - shape.centre[0], y - shape.centre[1]) <= shape.diameter / 2;
  return distanceToLine([x, y], [shape.start, shape.end]) <= wallThickness / 2;
}

export const middleOf = (part: Part): Point => ("centre" in part ? part.centre : footOf(part));

/** Players get what is in sight of a shape that is partly under fog, in its place. */
export const partsOf = (shape?: Shape | null, inSight: Part[] = []): Part[] => (shape ? [shape] : inSight);
