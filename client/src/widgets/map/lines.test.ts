import { expect, test } from "vitest";
import { MAX_STROKE_POINTS, type Point } from "../../protocol";
import { distanceToLine, thinned } from "./lines";

test("the eraser finds a line between its points, and not beyond its ends", () => {
  const line: Point[] = [
    [0, 0],
    [10, 0],
  ];
  expect(distanceToLine([5, 2], line)).toBe(2);
  expect(distanceToLine([13, 4], line)).toBe(5);
});

test("a long line keeps both its ends", () => {
  const line = thinned(Array.from({ length: 1000 }, (_, index): Point => [index, 0]));
  expect([line.length, line[0], line.at(-1)]).toEqual([MAX_STROKE_POINTS, [0, 0], [999, 0]]);
});
