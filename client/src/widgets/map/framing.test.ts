import { expect, test } from "vitest";
import type { Point } from "../../protocol";
import { framing } from "./framing";

const LOW: Point = [260, 70];
const PAIR: Point[] = [
  [0, 0],
  [9, 3],
];

test("a low frame takes in a place along its width, and leaves out one that would shrink it", () => {
  expect(
    framing(
      PAIR,
      [
        [30, 40],
        [40, 0],
      ],
      LOW,
    ),
  ).toEqual({ scale: 260 / 41, centre: [20, 1.5] });
});

test("a needed place is framed however far it is", () => {
  expect(
    framing(
      [
        [0, 0],
        [0, 68],
      ],
      [],
      LOW,
    ),
  ).toEqual({ scale: 1, centre: [0, 34] });
});

test("a landmark is framed only where there is room to spare", () => {
  expect(framing(PAIR, [], [600, 320], [[0, -13]]).centre).toEqual([4.5, -5]);
  expect(framing(PAIR, [], LOW, [[0, -13]])).toEqual(framing(PAIR, [], LOW));
});
