import type { Point } from "../../protocol";
import { bendsOf, detourOf } from "./bends";
import type { Camera } from "./camera";
import { captionSize } from "./crowding";
import { distanceToLine } from "./lines";
import type { Intent, Stretch } from "./scene";

/** A shorter stretch has no room for its label between two faces. */
const LABELLED_PX = 84;
const GAPS_PX = [8, 22];
const SHARES = [0.5, 0.35, 0.65];
/** A bent arrow leaves less room at its middle, so its label may go nearer to an end. */
const BENT_SHARES = [...SHARES, 0.75, 0.25];
const NOTE_PX = [-42, 56, -62, 78];
const BESIDE_PX = 40;
const BURST_PX = 17;
const LINE_PX = 5;
/** A curve is drawn from rim to rim, so its top stands up to this much further out than its bend. */
const BULGE = 1.3;

type Lens = Pick<Camera, "toScreen" | "enlargement">;

const sizeOf = (text: string, enlargement: number) => captionSize(text).map((length) => length * enlargement) as Point;

/** A label goes on either side of its stretch, the upper one first. With no length, it goes around the pawn. */
function spotsOf({ from, to }: Stretch, [width, height]: Point, { toScreen, enlargement }: Lens, bend = 0): Point[] {
  const [[x1, y1], [x2, y2]] = [toScreen(from), toScreen(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (!length)
    return [
      ...NOTE_PX.map((aside): Point => [x1, y1 + aside * enlargement]),
      ...[1, -1].map((side): Point => [x1 + side * (width / 2 + BESIDE_PX * enlargement), y1]),
    ];
  if (length <= LABELLED_PX) return [];
  const [across, down] = [(y1 - y2) / length, (x2 - x1) / length];
  const reach = (Math.abs(across) * width + Math.abs(down) * height) / 2;
  const asides = GAPS_PX.flatMap((gap) =>
    (down < 0 ? [1, -1] : [-1, 1]).map((side) => bend * BULGE + side * (reach + gap * enlargement)),
  );
  return asides.flatMap((aside) =>
    (bend ? BENT_SHARES : SHARES).map((share): Point => [
      x1 + (x2 - x1) * share + across * aside,
      y1 + (y2 - y1) * share + down * aside,
    ]),
  );
}

/** This gives each stretch's ends on screen, and how far its middle is bent aside, as the arrows are drawn. */
function drawnAs(stretches: Stretch[], { toScreen, enlargement }: Lens, faces: Point[]) {
  const lines = stretches.map(({ from, to }): [Point, Point] => [toScreen(from), toScreen(to)]);
  const bends = bendsOf(lines).map(
    (bend, index) =>
      bend * enlargement || (lines[index] && stretches[index]?.strength ? detourOf(lines[index], faces) : 0),
  );
  return { lines, bends };
}

/** This tells whether a caption would cover none of these arrows, and none of their strengths. */
export function clearOf(stretches: Stretch[], camera: Lens, faces: Point[] = []) {
  const [{ enlargement }, { lines, bends }] = [camera, drawnAs(stretches, camera, faces)];
  const obstacles = lines.flatMap(([[x1, y1], [x2, y2]], index) => {
    const aside = (bends[index] ?? 0) / (Math.hypot(x2 - x1, y2 - y1) || 1);
    const out = (by: number): Point => [(x1 + x2) / 2 - (y2 - y1) * by, (y1 + y2) / 2 + (x2 - x1) * by];
    const [middle, top] = [out(aside), out(aside * BULGE)];
    const burst = stretches[index]?.strength
      ? [middle, top].map((at) => ({ line: [at], pixels: BURST_PX * enlargement }))
      : [];
    return [{ line: [[x1, y1], middle, [x2, y2]] satisfies Point[], pixels: LINE_PX }, ...burst];
  });
  return (text: string) => {
    const [width, height] = sizeOf(text, enlargement);
    return ([x, y]: Point) =>
      [-0.4, -0.2, 0, 0.2, 0.4].every((share) =>
        obstacles.every(({ line, pixels }) => distanceToLine([x + share * width, y], line) > pixels + height / 2),
      );
  };
}

/**
 * Each label comes with the spots where it would cover no arrow or strength, its own or one of the `others`, and so
 * cannot be taken for another's. Tags come first, so that they find room if anything does.
 */
export function labelsOf(
  intents: Intent[],
  camera: Lens,
  others: Stretch[] = [],
  faces: Point[] = [],
): { text: string; isTag: boolean; spots: Point[] }[] {
  const all = [...intents.flatMap(({ stretches }) => stretches), ...others];
  const [isClear, { bends }] = [clearOf(all, camera, faces), drawnAs(all, camera, faces)];
  function label(text: string, stretches: Stretch[], isTag: boolean) {
    const size = sizeOf(text, camera.enlargement);
    return {
      text,
      isTag,
      spots: stretches.flatMap((each) => spotsOf(each, size, camera, bends[all.indexOf(each)])).filter(isClear(text)),
    };
  }
  const own = ({ from }: Stretch): Stretch => ({ from, to: from });
  return [
    ...intents.flatMap(({ tag, stretches }) =>
      tag ? [label(tag, [...stretches.toReversed(), ...stretches.slice(0, 1).map(own)], true)] : [],
    ),
    // A drafted deed at arm's length has next to no arrow, so its label by the pawn is all that shows it.
    ...intents.flatMap(({ stretches, isDashed }) =>
      stretches.flatMap((each) =>
        each.label
          ? [
              label(
                each.label,
                isDashed && !each.isMove && !spotsOf(each, [0, 0], camera).length ? [own(each)] : [each],
                false,
              ),
            ]
          : [],
      ),
    ),
  ];
}
