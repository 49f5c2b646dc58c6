import type { Point } from "../../protocol";
import { classes } from "../../ui/controls";
import { starCorners } from "../../ui/star";
import "./arrows.css";
import { archOf, bendsOf, detourOf } from "./bends";
import type { Camera } from "./camera";
import { distanceToLine } from "./lines";
import type { DrawnAction } from "./scene";

const HEAD_PX = 18;
const CLEAR_PX = 5;
/** The strength is shown at the first of these shares of the way where no pawn or label would hide it. */
const STRENGTH_SPOTS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/** Arches meet at their tops, so each has its strength near its own start. */
const EARLY_SPOTS = [0.1, 0.14, 0.18, 0.22, 0.26, 0.3, 0.4, 0.5];
const STRENGTH_ROOM_PX = 38;
const BURST_PX = 20;
const BURST = starCorners(12, 0, (corner) => (corner % 2 ? 12.5 : 16.5));

interface End {
  at: Point;
  radius: number;
}

const between = ([x1, y1]: Point, [x2, y2]: Point, share: number): Point => [
  x1 + (x2 - x1) * share,
  y1 + (y2 - y1) * share,
];

const towards = (from: Point, to: Point, pixels: number): Point =>
  between(from, to, pixels / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1));

/** A body is a pawn or its ghost. Its own `at` and its `size` are in pixels. */
export interface Body {
  pawn: { at: Point };
  at: Point;
  size: number;
}

interface Props {
  actions: DrawnAction[];
  drawn: Body[];
  camera: Pick<Camera, "enlargement" | "toScreen">;
  /** Arrows that join two rows of faces arch over or under them, so as not to pass through a neighbour. */
  arched?: boolean;
}

/** An arrow runs from rim to rim of the pawns as they are drawn, which in a crowd is a little aside of their places. */
export function Arrows({ actions, drawn, camera, arched }: Props) {
  const { enlargement } = camera;
  const endOf = ([x, y]: Point, size = 0): End => ({
    at: [x / enlargement, y / enlargement],
    radius: size / enlargement / 2,
  });
  const pawns = drawn.map(({ at, size }) => endOf(at, size));
  function endAt(place: Point): End {
    // Several pawns can stand on one spot, so the one whose own place was given comes first.
    const standing = drawn.filter(({ pawn }) => pawn.at.join() === place.join());
    const there = standing.find(({ pawn }) => pawn.at === place) ?? standing[0];
    return endOf(there?.at ?? camera.toScreen(place), there?.size);
  }
  const arrows = actions.flatMap((action) => {
    const from = action.from && endAt(action.from);
    return from ? action.ends.filter((to) => to !== action.from).map((to) => ({ action, from, to: endAt(to) })) : [];
  });
  const lines = arrows.map(({ from, to }): [Point, Point] => [from.at, to.at]);
  const faces = pawns.map(({ at }) => at);
  const bends = arched ? lines.map(archOf) : bendsOf(lines);
  return (
    <g transform={`scale(${enlargement})`}>
      {arrows.map((arrow, index) => (
        <Curve
          key={index}
          {...arrow}
          bend={bends[index] || (arrow.action.strength ? detourOf([arrow.from.at, arrow.to.at], faces) : 0)}
          pawns={pawns}
          others={arched ? [] : lines.filter((_, other) => other !== index)}
          shares={arched ? EARLY_SPOTS : STRENGTH_SPOTS}
        />
      ))}
    </g>
  );
}

interface CurveProps {
  action: DrawnAction;
  from: End;
  to: End;
  bend: number;
  pawns: End[];
  others: Point[][];
  shares: number[];
}

function Curve({ action, from, to, bend, pawns, others, shares }: CurveProps) {
  const [[x1, y1], [x2, y2]] = [from.at, to.at];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const aside = (2 * Math.sign(bend) * Math.min(Math.abs(bend), length / 4)) / length;
  const control: Point = [(x1 + x2) / 2 - (y2 - y1) * aside, (y1 + y2) / 2 + (x2 - x1) * aside];
  const room = length - from.radius - to.radius;
  const clear = room > HEAD_PX + CLEAR_PX ? CLEAR_PX : 0;
  const start = towards(from.at, control, Math.min(from.radius, length / 4));
  const [tip, neck] = [0, HEAD_PX - 6].map((back) => towards(to.at, control, to.radius + clear + back)) as [
    Point,
    Point,
  ];
  const line = `M${start.join()}Q${control.join()} ${neck.join()}`;
  const turn = (Math.atan2(y2 - control[1], x2 - control[0]) * 180) / Math.PI;
  const spots = shares.map((share) => between(between(start, control, share), between(control, neck, share), share));
  const isClear = ([x, y]: Point) =>
    pawns.every(({ at, radius }) => Math.hypot(x - at[0], y - at[1]) > radius + STRENGTH_ROOM_PX);
  // Where two arrows cross, a strength would seem to be either's.
  const isApart = (at: Point) => others.every((other) => distanceToLine(at, other) > BURST_PX);
  const spot = spots.filter(isClear).find(isApart) ?? spots.find(isClear) ?? spots[shares.indexOf(0.5)];
  return (
    <g
      class={classes("blow", action.paused && "is-paused", action.intended && "is-intended")}
      style={{ "--arrow": action.colour }}
    >
      <path class="blow__edge" d={line} />
      <path class="blow__line" d={line} />
      <path
        class="blow__head"
        d={`M0 0L${-HEAD_PX} -9l4 9l-4 9Z`}
        transform={`translate(${tip.join()}) rotate(${turn})`}
      />
      {!!action.strength && spot && room > 3 * HEAD_PX && (
        <g class="blow__strength" transform={`translate(${spot.join()})`}>
          <polygon points={BURST} />
          <text>{action.strength}</text>
        </g>
      )}
    </g>
  );
}
