import { expect, test } from "vitest";
import { endFirst, fightFirst } from "./fightFirst";

test("notes are parted at their first line of dashes, unless it underlines a heading", () => {
  expect(fightFirst("Rooms\n\n---\n\nFoes\n\n---\n\nEnd")).toEqual({ before: "Rooms", notes: "Foes\n\n---\n\nEnd" });
  expect(fightFirst("Rooms\n---\nFoes")).toEqual({ before: "", notes: "Rooms\n---\nFoes" });
});

test("after the fight, notes are parted at their last line of dashes", () => {
  expect(endFirst("Rooms\n\n---\n\nFoes\n\n---\n\nEnd")).toEqual({ before: "Rooms\n\n---\n\nFoes", notes: "End" });
  expect(endFirst("Rooms")).toEqual({ before: "", notes: "Rooms" });
});
