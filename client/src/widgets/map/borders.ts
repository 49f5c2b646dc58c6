import type { Point } from "../../protocol";
import type { Camera } from "./camera";
import { crossesLine, distanceToLine } from "./lines";
import type { Part, Scene } from "./scene";

const CORNERS_OF_A_CIRCLE = 24;
/** On a low map a wall is hardly longer than a pawn, which a crowd could push round its end. */
const PAST_THE_ENDS_PX = 40;

type Wall = Extract<Part, { start: Point }>;

/** A border is a wall, or the edge of a zone, as a line on screen. `width` is in pixels too. */
export interface Border {
  line: Point[];
  width: number;
}

function linesOf(part: Part): Point[][] {
  if ("outlines" in part) return part.outlines.map((corners) => [...corners, ...corners.slice(0, 1)]);
  if ("start" in part) return [[part.start, part.end]];
  const [[x, y], radius] = [part.centre, part.diameter / 2];
  const angles = Array.from(
    { length: CORNERS_OF_A_CIRCLE + 1 },
    (_, step) => (2 * Math.PI * step) / CORNERS_OF_A_CIRCLE,
  );
  return [angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)])];
}

function prolonged({ start, end }: Wall, metres: number): Wall {
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const share = metres / (Math.hypot(across, down) || 1);
  const [x, y] = [across * share, down * share];
  return { start: [start[0] - x, start[1] - y], end: [end[0] + x, end[1] + y] };
}

/** A wall that is only `aimed` counts too, because its author judges from the picture whom it would part. */
export const bordersOf = ({ terrain, wallThickness }: Scene, { toScreen, scale }: Camera, aimed?: Wall): Border[] =>
  terrain
    .flatMap(({ kind, parts }) => (kind === "portal" ? [] : parts))
    .concat(aimed ? prolonged(aimed, PAST_THE_ENDS_PX / scale) : [])
    .flatMap((part) =>
      linesOf(part).map((line) => ({ line: line.map(toScreen), width: "start" in part ? wallThickness * scale : 0 })),
    );

/** A pawn of this `size` may be drawn aside only if it then lies neither across a border nor further onto one. */
export const staysClear = (borders: Border[], from: Point, to: Point, size: number): boolean =>
  borders.every(
    ({ line, width }) =>
      !crossesLine(from, to, line) &&
      distanceToLine(to, line) + 1 >= Math.min((size + width) / 2, distanceToLine(from, line)),
  );
