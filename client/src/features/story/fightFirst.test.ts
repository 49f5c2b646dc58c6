import { expect, test } from "vitest";
import { fightFirst } from "./fightFirst";

test("notes are parted at their first line of dashes, unless it underlines a heading", () => {
  expect(fightFirst("Rooms\n\n---\n\nFoes\n\n---\n\nEnd")).toEqual({ before: "Rooms", notes: "Foes\n\n---\n\nEnd" });
  expect(fightFirst("Rooms\n---\nFoes")).toEqual({ before: "", notes: "Rooms\n---\nFoes" });
});
