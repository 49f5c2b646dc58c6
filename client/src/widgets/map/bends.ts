import type { Point } from "../../protocol";

const SAME_WAY_RADIANS = 0.3;
const STEP_PX = 30;
const ARCH_PX = 4.4;
const DETOUR_PX = 44;

type Line = readonly [from: Point, to: Point];

const heading = ([[x1, y1], [x2, y2]]: Line) => Math.atan2(y2 - y1, x2 - x1);
const isSame = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];
const reversed = ([from, to]: Line): Line => [to, from];

/** This gives the angle from one line to another that shares an end with it, if they are close enough to merge. */
function gapBetween(a: Line, b: Line): number | undefined {
  const other = [b, reversed(b)].find(([from, to]) => isSame(a[0], from) || isSame(a[1], to));
  if (!other) return undefined;
  const turn = heading(other) - heading(a);
  const gap = Math.atan2(Math.sin(turn), Math.cos(turn));
  return Math.abs(gap) < SAME_WAY_RADIANS ? gap : undefined;
}

/**
 * Arrows that would run along each other are fanned out. This gives how far the middle of each is moved to its right,
 * in pixels. An arrow bends away from its neighbours, so that they do not cross.
 */
export function bendsOf(lines: Line[]): number[] {
  return lines.map((line, index) => {
    const pushes = lines.map((other, place) => {
      const gap = place === index ? undefined : gapBetween(line, other);
      if (gap === undefined) return 0;
      // Two arrows that meet head on each keep to their right.
      if (isSame(line[0], other[1]) || isSame(line[1], other[0])) return 1;
      return Math.sign((isSame(line[1], other[1]) ? gap : -gap) || index - place);
    });
    return (pushes.reduce((sum, push) => sum + push, 0) * STEP_PX) / Math.max(2, Math.sqrt(lines.length));
  });
}

/** A blow that ran through someone's face would seem to be theirs, so it bends round the nearest one on its way. */
export function detourOf([[x1, y1], [x2, y2]]: Line, faces: Point[]): number {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [nearest, ...others] = faces
    .map(([x, y]) => ({
      along: ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length,
      aside: ((y - y1) * (x2 - x1) - (x - x1) * (y2 - y1)) / length,
    }))
    .filter(
      ({ along, aside }) => Math.min(along, length - along) > 1.5 * DETOUR_PX && Math.abs(aside) < 1.5 * DETOUR_PX,
    )
    .sort((a, b) => Math.abs(a.aside) - Math.abs(b.aside));
  if (!nearest || Math.abs(nearest.aside) > DETOUR_PX / 2) return 0;
  const bend = nearest.aside + (nearest.aside > 0 ? -DETOUR_PX : DETOUR_PX);
  // In a crowd, the way round one face leads through another.
  return others.some(({ aside }) => Math.abs(aside - bend) < DETOUR_PX / 2) ? 0 : bend;
}

/** A longer arch is higher, so that arches nest. It goes under only if it starts clearly lower than it ends. */
export function archOf([[x1, y1], [x2, y2]]: Line): number {
  const height = ARCH_PX * Math.sqrt(Math.hypot(x2 - x1, y2 - y1));
  return Math.sign(x2 - x1) * (y1 > y2 + STEP_PX ? height : -height);
}
