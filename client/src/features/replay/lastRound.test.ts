import { expect, test } from "vitest";
import type { GameEvent } from "../../protocol";
import { lastRound } from "./lastRound";

const round = (number: number) => ({ type: "round_started", round: number }) as GameEvent;
const action = { type: "action_declared" } as GameEvent;

test("a round in which nobody has played does not count", () => {
  expect(lastRound([round(1)])).toBe(1);
  expect(lastRound([round(1), action, round(2), action, round(3)])).toBe(2);
  expect(lastRound([round(1), action, round(2), action, round(3), action])).toBe(3);
});
