import { expect, test } from "vitest";
import { alphabetical } from ".";
import { matches } from "./search";

test("search ignores case, accents and the kind of apostrophe", () => {
  expect(matches(["TEMPÊTE D’ACIER"], "tempete d'acier")).toBe(true);
  expect(matches(["Cœur noir", "L’Ombre"], "coeur ombre")).toBe(true);
  expect(matches(["TEMPÊTE D’ACIER"], "tempo")).toBe(false);
  expect(matches(["au besoin"], "soin")).toBe(false);
});

test("accents and numbers sort as a person would", () => {
  expect(["Zoé", "TEMPÊTE", "Éclair", "thug 10", "Thug 2"].sort(alphabetical)).toEqual([
    "Éclair",
    "TEMPÊTE",
    "Thug 2",
    "thug 10",
    "Zoé",
  ]);
});
