import { expect, test } from "vitest";
import type { Point } from "../../protocol";
import { labelsOf } from "./intentLabels";
import type { Intent } from "./scene";

const camera = { enlargement: 1, toScreen: (place: Point) => place };
const going = (from: Point, to: Point, label?: string): Intent => ({ targets: [], stretches: [{ from, to, label }] });

test("a label keeps to the side of its arrow where no other arrow runs", () => {
  const mine = going([0, 100], [300, 100], "Charge");
  const sides = (...others: Intent[]) =>
    new Set(labelsOf([mine, ...others], camera)[0]?.spots.map(([, y]) => Math.sign(y - 100)));
  expect(sides()).toEqual(new Set([-1, 1]));
  expect(sides(going([0, 75], [300, 75]))).toEqual(new Set([1]));
});

test("a drafted deed whose arrow is too short for a label has it by the pawn", () => {
  const near = going([100, 100], [120, 100], "Objective +4");
  expect(labelsOf([near], camera)[0]?.spots).toHaveLength(0);
  expect(labelsOf([{ ...near, isDashed: true }], camera)[0]?.spots).not.toHaveLength(0);
});

test("a label stands clear of an upright arrow, however long its text", () => {
  const [label] = labelsOf([going([100, 0], [100, 300], "A rather long label")], camera);
  expect(Math.min(...(label?.spots ?? [[100, 0]]).map(([x]) => Math.abs(x - 100)))).toBeGreaterThan(70);
  expect(label?.spots).not.toHaveLength(0);
});
