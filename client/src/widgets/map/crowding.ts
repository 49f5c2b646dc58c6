import type { Point } from "../../protocol";
import { staysClear, type Border } from "./borders";
import { distanceToLine } from "./lines";

const LABEL_HEIGHT_PX = 18;
const LETTER_PX = 6;
const PADDING_PX = 16;
const BUTTON_PX = [100, 44] as const;
const CAPTION_GAP_PX = 4;
const PASSES = 24;
const GOLDEN_ANGLE = 2.4;

export type Box = [x: number, y: number, width: number, height: number];

/** Everything here is in pixels. */
interface Crowded {
  at: Point;
  size: number;
  /** Badges stick out this far on each side of the face. */
  overhang?: number;
  label: string;
  /** This takes the place of a label that would run past a neighbour, and so seem to be theirs. */
  brief?: string;
  wantsButton?: boolean;
  /** Such a pawn makes all the room that it and an ordinary one need. */
  givesWay?: boolean;
}

/** `side` is 1 for a label below its pawn and -1 for one above. `buttonBelow` is measured from the pawn's centre. */
export interface Room {
  side?: 1 | -1;
  buttonBelow?: number;
}

const overlap = (a: Box, b: Box) => 2 * Math.abs(a[0] - b[0]) < a[2] + b[2] && 2 * Math.abs(a[1] - b[1]) < a[3] + b[3];

const shared = (a: Box, b: Box, axis: 0 | 1): number => {
  const [first, second] = axis ? [a[3], b[3]] : [a[2], b[2]];
  return Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(a[axis] - b[axis])));
};

const faceBox = ({ at, size, overhang = 0 }: Crowded): Box => [...at, size + 2 * overhang, size + overhang];

export const isUnder = (covered: Box[], pawn: Pick<Crowded, "at" | "size">): boolean =>
  covered.some((box) => overlap(box, [...pawn.at, pawn.size, pawn.size]));

const labelBox = ({ at: [x, y], size, label }: Crowded, side: number, enlargement: number): Box => [
  x,
  y + (side * (size + LABEL_HEIGHT_PX * enlargement + 6)) / 2,
  (label.length * LETTER_PX + PADDING_PX) * enlargement,
  LABEL_HEIGHT_PX * enlargement,
];

const buttonBox = ({ at: [x, y] }: Crowded, below: number): Box => [x, y + below, ...BUTTON_PX];

interface Body {
  pawn: Crowded;
  index: number;
  box: Box;
  /** Only these borders are near enough to stop the pawn. */
  borders: Border[];
}

/** This gives where a push leaves the body, or nothing if terrain is in the way. */
function pushed({ pawn, box, borders }: Body, axis: 0 | 1, pixels: number): Box | undefined {
  const [furthest, moved] = [box[axis ? 3 : 2] + 1, [...box] as Box];
  moved[axis] = Math.min(pawn.at[axis] + furthest, Math.max(pawn.at[axis] - furthest, box[axis] + pixels));
  return staysClear(borders, pawn.at, [moved[0], moved[1]], pawn.size) ? moved : undefined;
}

/** Two pawns part by the shorter way, or by the other if terrain is in the way. If it bars both, one may still move. */
function part(a: Body, b: Body): void {
  const [width, height] = [(a.box[2] + b.box[2]) / 2, (a.box[3] + b.box[3]) / 2];
  // Pawns on the very same spot each leave in a direction of their own.
  const dx = b.box[0] - a.box[0] || Math.cos(b.index * GOLDEN_ANGLE) / 100;
  const dy = b.box[1] - a.box[1] || Math.sin(b.index * GOLDEN_ANGLE) / 200;
  const share = !a.index || (b.pawn.givesWay && !a.pawn.givesWay) ? 0 : 0.5;
  function along(axis: 0 | 1) {
    const [gap, needed] = axis ? [dy, height] : [dx, width];
    const pixels = Math.sign(gap) * (needed + 0.5) - gap;
    return [pushed(a, axis, -pixels * share), pushed(b, axis, pixels * (1 - share))];
  }
  const isSideways = Math.abs(dx) / width >= Math.abs(dy) / height;
  const shorter = along(isSideways ? 0 : 1);
  const longer = shorter.every(Boolean) ? shorter : along(isSideways ? 1 : 0);
  const [first = a.box, second = b.box] = longer.every(Boolean) ? longer : shorter;
  [a.box, b.box] = [first, second];
}

/**
 * Pawns that overlap push each other apart, so that each stays on the side where it really is. The first does not give
 * way, and none goes further than its own width or onto terrain, so a great crowd still overlaps rather than lie about
 * its places.
 */
function pushedApart<T extends Crowded>(pawns: T[], borders: Border[]): T[] {
  const bodies = pawns.map((pawn, index) => {
    const box = faceBox(pawn);
    const near = borders.filter(({ line, width }) => distanceToLine(pawn.at, line) < 2 * box[2] + width);
    return { pawn, index, box, borders: near };
  });
  for (let pass = 0, isCrowded = true; isCrowded && pass < PASSES; pass++) {
    isCrowded = false;
    for (const b of bodies)
      for (const a of bodies) {
        if (a === b) break;
        if (!overlap(a.box, b.box)) continue;
        isCrowded = true;
        part(a, b);
      }
  }
  return bodies.map(({ pawn, box: [x, y] }) => ({ ...pawn, at: [x, y] }));
}

/**
 * This places pawns, then their labels, then their buttons, so that they do not hide each other, giving priority to
 * the first. A label or a button goes below its pawn, or else above, and is left out if it would cover something
 * or lie where the map is `covered`.
 */
export function spreadOut<T extends Crowded>(
  pawns: T[],
  enlargement = 1,
  covered: Box[] = [],
  borders: Border[] = [],
): (T & Room)[] {
  const spread = pushedApart(pawns, borders);
  const taken = spread.map(({ at, size, overhang = 0 }): Box => [
    ...at,
    0.8 * size + 2 * overhang,
    0.8 * size + overhang,
  ]);
  taken.push(...covered);
  const fits = (box: Box) => taken.every((other) => !overlap(box, other));
  const labelled = spread.map((whole, index) => {
    const [, , width, height] = labelBox(whole, 1, enlargement);
    const span: Box = [...whole.at, width, whole.size + 2 * height];
    const isAmbiguous = spread.some((other) => other !== whole && overlap(span, faceBox(other)));
    const pawn = isAmbiguous && whole.brief ? { ...whole, label: whole.brief } : whole;
    const others = taken.filter((_, place) => place !== index);
    const isFree = (side: number) => others.every((other) => !overlap(labelBox(pawn, side, enlargement), other));
    const side = ([1, -1] as const).find(isFree) ?? (index ? undefined : 1);
    if (side) taken.push(labelBox(pawn, side, enlargement));
    return { ...pawn, side };
  });
  return labelled.map((pawn) => {
    if (!pawn.wantsButton) return pawn;
    const labelHeight = LABEL_HEIGHT_PX * enlargement;
    const buttonBelow = [1, -1]
      .map((side) => side * ((pawn.size + BUTTON_PX[1]) / 2 + (side === pawn.side ? labelHeight + 6 : 10)))
      .find((below) => fits(buttonBox(pawn, below)));
    if (buttonBelow) taken.push(buttonBox(pawn, buttonBelow));
    return { ...pawn, buttonBelow };
  });
}

interface Captioned {
  text: string;
  spots: Point[];
  /** A caption that is more than one line of text gives its own size. */
  size?: Point;
  /** With no free spot, such a caption takes the one where it covers the least. */
  isNeeded?: boolean;
}

export const captionSize = (text: string): Point => [text.length * (LETTER_PX + 1) + PADDING_PX, LABEL_HEIGHT_PX + 4];

/** Each caption takes the first of its spots that lies whole in `sight` and covers nothing, if there is one. */
export function placeCaptions<T extends Captioned>(
  captions: T[],
  pawns: (Crowded & Room)[],
  [left, top, right, bottom]: [number, number, number, number],
  enlargement = 1,
): (T & { at?: Point })[] {
  const taken = pawns.flatMap((pawn) => [
    faceBox(pawn),
    ...(pawn.side ? [labelBox(pawn, pawn.side, enlargement)] : []),
    ...(pawn.buttonBelow ? [buttonBox(pawn, pawn.buttonBelow)] : []),
  ]);
  return captions.map((caption) => {
    const size = caption.size ?? captionSize(caption.text);
    const [width, height] = [size[0] * enlargement, size[1] * enlargement];
    const hidden = (spot: Point) => {
      const box: Box = [...spot, width, height];
      return taken.reduce((sum, other) => sum + shared(box, other, 0) * shared(box, other, 1), 0);
    };
    const free = caption.spots.find(
      ([x, y]) =>
        Math.min(x - left, right - x) > width / 2 &&
        Math.min(y - top, bottom - y) > height / 2 &&
        taken.every((other) => !overlap([x, y, width, height], other)),
    );
    const at = free ?? (caption.isNeeded ? caption.spots.toSorted((a, b) => hidden(a) - hidden(b))[0] : undefined);
    if (at) taken.push([...at, width + 2 * CAPTION_GAP_PX, height + 2 * CAPTION_GAP_PX]);
    return { ...caption, at };
  });
}
