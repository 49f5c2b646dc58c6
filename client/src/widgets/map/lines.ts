import { MAX_STROKE_POINTS, type Point } from "../../protocol";

export function distanceToLine([x, y]: Point, line: Point[]): number {
  const toEach = line.map(([x1, y1], index) => {
    const [x2, y2] = line[index + 1] ?? [x1, y1];
    const [dx, dy] = [x2 - x1, y2 - y1];
    const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0));
    return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
  });
  return Math.min(...toEach);
}

const sideOf = ([x1, y1]: Point, [x2, y2]: Point, [x, y]: Point) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);

export const crossesLine = (from: Point, to: Point, line: Point[]): boolean =>
  line.some((start, index) => {
    const end = line[index + 1] ?? start;
    return (
      sideOf(start, end, from) * sideOf(start, end, to) < 0 && sideOf(from, to, start) * sideOf(from, to, end) <= 0
    );
  });

/** A long line keeps its ends and its whole length, with fewer points. */
export function thinned(points: Point[]): Point[] {
  if (points.length <= MAX_STROKE_POINTS) return points;
  const step = (points.length - 1) / (MAX_STROKE_POINTS - 1);
  return Array.from({ length: MAX_STROKE_POINTS }, (_, index) => points[Math.round(index * step)] as Point);
}
