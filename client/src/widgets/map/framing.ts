import type { Point } from "../../protocol";

const [FURTHEST, CLOSEST] = [0.2, 22];
/** At this many pixels to the metre, those who are not in contact still have faces apart. */
const TAPPABLE = 5;

interface Framing {
  scale: number;
  centre: Point;
}

function around(places: Point[], [width, height]: Point): Framing {
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    scale: Math.max(FURTHEST, Math.min(CLOSEST, width / (right - left + 1), height / (bottom - top + 2))),
    centre: [(left + right) / 2, (top + bottom) / 2],
  };
}

/**
 * The frame holds every `needed` place, then each `nearby` one that does not shrink it into a huddle, and then the
 * `landmarks` for which it has room to spare.
 */
export function framing(needed: Point[], nearby: Point[], room: Point, landmarks: Point[] = []): Framing {
  const places: Point[] = needed.length ? [...needed] : [[0, 0]];
  const least = Math.min(TAPPABLE, around(places, room).scale);
  for (const place of nearby) if (around([...places, place], room).scale >= least) places.push(place);
  const isWhole = places.length >= needed.length + nearby.length;
  const roomy = Math.min(2 * TAPPABLE, around(places, room).scale);
  for (const place of landmarks) if (around([...places, place], room).scale >= roomy) places.push(place);
  const { scale, centre } = around(places, room);
  // Whoever is left out is drawn at the edge, and would seem to be in contact if the view came closer than this.
  return { scale: isWhole ? scale : Math.min(scale, 1.5 * TAPPABLE), centre };
}
