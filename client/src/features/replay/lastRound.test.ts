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

test("a victory dates from its last fall or objective, unless the fight went on", () => {
  const blow = { type: "action_declared", deed: "attack", subject: { id: "a", name: "Ace" } } as GameEvent;
  const sparks = { ...blow, subject: null } as GameEvent;
  const fall = { type: "knocked_out" } as GameEvent;
  const met = { type: "objective_changed", amount: [1, 3], needed: 3 } as GameEvent;
  const won = { type: "encounter_ended", outcome: "victory" } as GameEvent;
  const start = [round(1), blow, round(2), blow, fall, round(3)];
  expect(lastRound([...start, action, round(4), sparks, won])).toBe(2);
  expect(lastRound([...start, met, round(4), action, won])).toBe(3);
  expect(lastRound([...start, blow, round(4), action, won])).toBe(4);
  expect(lastRound([...start, { ...blow, deed: "heal" } as GameEvent, won])).toBe(3);
});
