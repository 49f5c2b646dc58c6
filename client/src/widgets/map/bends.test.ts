import { expect, test } from "vitest";
import type { Point } from "../../protocol";
import { bendsOf, detourOf } from "./bends";

const TARGET: Point = [0, 0];
const at = (...attackers: Point[]) => bendsOf(attackers.map((from) => [from, TARGET]));

test("arrows from different sides stay straight", () => {
  expect(at([100, 0], [0, 100], [-100, -100])).toEqual([0, 0, 0]);
});

test("attackers in a file each get a lane", () => {
  expect(new Set(at([-100, 0], [-200, 0], [-300, 0], [-400, 0])).size).toBe(4);
});

test("neighbours bend away from each other", () => {
  expect(at([-200, -10], [-200, 10]).map(Math.sign)).toEqual([-1, 1]);
});

test("an attack and its answer pass each other", () => {
  const foe: Point = [200, 0];
  expect(
    bendsOf([
      [foe, TARGET],
      [TARGET, foe],
    ]).map(Math.sign),
  ).toEqual([1, 1]);
});

test("a blow bends away from a face on its way, but not from those at its ends or well aside", () => {
  const detour = (x: number, y: number) =>
    detourOf(
      [
        [0, 0],
        [300, 0],
      ],
      [[x, y]],
    );
  expect([detour(150, 5), detour(150, -5)].map(Math.sign)).toEqual([-1, 1]);
  expect([detour(0, 0), detour(300, 0), detour(150, 60)]).toEqual([0, 0, 0]);
});
