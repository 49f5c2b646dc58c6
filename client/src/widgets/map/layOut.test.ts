import { expect, test } from "vitest";
import type { Point } from "../../protocol";
import type { Camera } from "./camera";
import { layOut } from "./Pawns";
import type { Part, Pawn } from "./scene";

const camera = { scale: 10, enlargement: 1, size: [300, 200], toScreen: ([x, y]: Point) => [10 * x, 10 * y] } as Camera;
const beyond = { name: "Scoria", at: [40, 10], notes: [] as string[] } as Pawn;
const drawnAt = (...areas: Part[]) => layOut([beyond], [], camera, [beyond.at], [], areas)[0]?.at;

test("a pawn out of view is drawn at the edge, and never inside an area that misses it", () => {
  expect(drawnAt({ centre: [10, 10], diameter: 10 })).toEqual([269, 100]);
  expect(drawnAt({ centre: [26, 10], diameter: 10 })).toEqual([269, 29]);
  expect(drawnAt({ centre: [26, 10], diameter: 24 })).toEqual([400, 100]);
});
