import { expect, test } from "vitest";
import type { Point } from "../../protocol";
import { placeCaptions, spreadOut } from "./crowding";

const row = (...xs: number[]) =>
  spreadOut(xs.map((x) => ({ at: [x, 0] as Point, size: 36, label: "A rather long name" })));

test("pawns with room stay where they are, and their labels take turns", () => {
  expect(row(0, 40, 80, 400).map(({ at, side }) => [at[0], side])).toEqual([
    [0, 1],
    [40, -1],
    [80, undefined],
    [400, 1],
  ]);
});

test("no pawn hides another", () => {
  expect(new Set(row(0, 0, 0).map(({ at }) => at.join())).size).toBe(3);
});

test("a small pawn steps out from under a huge one", () => {
  const [, small] = spreadOut([72, 36].map((size) => ({ at: [0, 0] as Point, size, label: "" })));
  expect(Math.hypot(...(small?.at ?? [0, 0]))).toBeGreaterThan(36);
});

test("a button goes where it covers nobody, or is left out", () => {
  const column = [0, 70, 140].map((y) => ({ at: [0, y] as Point, size: 36, label: "", wantsButton: true }));
  expect(spreadOut(column).map(({ buttonBelow }) => Math.sign(buttonBelow ?? 0))).toEqual([-1, 0, 1]);
});

test("neighbours make room for their badges, each on its own side", () => {
  const [middle, left, right] = spreadOut(
    [0, -5, 8].map((x) => ({ at: [x, 0] as Point, size: 42, overhang: 10, label: "" })),
  ).map(({ at: [x] }) => x);
  expect(middle).toBe(0);
  expect(left).toBeLessThanOrEqual(-62);
  expect(right).toBeGreaterThanOrEqual(62);
});

test.each([24, 10])("nobody makes room by stepping onto a wall %i pixels away, or over it", (x) => {
  const line = [-200, 200].map((y): Point => [x, y]);
  const pawns = [-20, 0].map((x) => ({ at: [x, 0] as Point, size: 36, label: "" }));
  const [, beside] = spreadOut(pawns, 1, [], [{ line, width: 12 }]);
  expect(beside?.at[0]).toBeLessThanOrEqual(1);
  expect(Math.abs(beside?.at[1] ?? 0)).toBeGreaterThanOrEqual(36);
});

test("the fallen make room for those who stand", () => {
  const pawns = [400, 0, 10].map((x) => ({ at: [x, 0] as Point, size: 36, label: "", givesWay: x === 10 }));
  expect(spreadOut(pawns).map(({ at: [x] }) => x)).toEqual([400, 0, 36.5]);
});

test("a caption avoids the edge, the pawns and other captions", () => {
  const spots = [-200, 0, 100].map((x): Point => [x, 0]);
  const captions = ["Reach", "Move"].map((text) => ({ text, spots }));
  expect(placeCaptions(captions, row(0), [-200, -50, 200, 50]).map(({ at }) => at)).toEqual([[100, 0], undefined]);
});

test("a caption that is needed and has no free spot takes the one where it covers the least", () => {
  const spots = [0, 80, 10].map((x): Point => [x, 27]);
  const [placed] = placeCaptions([{ text: "Fire wall", spots, isNeeded: true }], row(0), [-200, -50, 200, 50]);
  expect(placed?.at).toEqual([80, 27]);
});

test("a label drops its notes where they would run past a neighbour", () => {
  const pawns = [0, 50, 400].map((x) => ({ at: [x, 0] as Point, size: 36, label: "Rider · rescued", brief: "Rider" }));
  expect(spreadOut(pawns).map(({ label }) => label)).toEqual(["Rider", "Rider", "Rider · rescued"]);
});
