import { expect, test } from "vitest";
import { choiceAt, destination, scenesOfChallenges, toCome, type Row } from "./sequence";

const KINDS = { s: "scene", o: "scene", c: "challenge", e: "encounter" } as const;

/** An id's first letter is its kind, "o" being an alternative scene, and a "!" after it marks it as played. */
const outline = (text: string): Row[] =>
  text.split(" ").map((word, order) => [
    word.replace("!", ""),
    {
      kind: KINDS[word[0] as keyof typeof KINDS],
      alternative: word.startsWith("o"),
      played: word.endsWith("!"),
      scenario: "",
      order,
      revision: 0,
    },
  ]);
const coming = (text: string, onStage: string) => toCome(outline(text), onStage).map(([id]) => id);

test("a challenge belongs to the scene directly above it", () => {
  expect([...scenesOfChallenges(outline("c0 s1 c1 e1 c2"))]).toEqual([["c1", "s1"]]);
});

test("a scene passes another with all of its challenges, and other items pass one row", () => {
  const rows = outline("s1 c1 c2 s2 c3 e1");
  const before = (from: number, to: number) => rows[destination(rows, from, to)]?.[0];
  expect([before(0, 1), before(0, 3), before(3, 2), before(3, 4)]).toEqual(["e1", "e1", "s1", undefined]);
  expect([before(1, 2), before(5, 4)]).toEqual(["s2", "c3"]);
});

test("once one alternative is played, the others and their challenges no longer come next", () => {
  expect(coming("s1! s2 c1 o3 s4", "s1")).toEqual(["s2", "c1", "o3", "s4"]);
  expect(coming("s1! s2! c1 o3 c2 o4 s5", "s2")).toEqual(["c1", "s5"]);
  expect(coming("s1! s2 c1 o3! s4", "s1")).toEqual(["s4"]);
});

test("a challenge that the story has gone past does not come next", () => {
  expect(coming("s1! c1 e1! s2 c2", "s1")).toEqual(["s2", "c2"]);
});

test("a scene and its alternatives are offered together until one is played", () => {
  const offered = (text: string, id: string) => choiceAt(outline(text), id).map(([each]) => each);
  expect(offered("e1! s2 c1 o3 s4", "s2")).toEqual(["s2", "o3"]);
  expect(offered("e1! s2 c1 o3 s4", "s4")).toEqual([]);
  expect(offered("e1! s2 c1 o3! s4", "s2")).toEqual([]);
});
