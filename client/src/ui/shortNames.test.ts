import { expect, test } from "vitest";
import { grouped, initialsOf, shortName } from "./shortNames";

test("only a long name is cut, and it keeps its number", () => {
  const long = "The Magnificent Multiplying Mistress";
  expect(["Dock thug 2", long, `${long} (2)`].map(shortName)).toEqual([
    "Dock thug 2",
    "The Magnificent M…",
    "The Magnificent M… (2)",
  ]);
});

test("an initial is not that of an article", () => {
  expect(["The Mistress", "L’ombre", "Lara", "Le"].map(initialsOf)).toEqual(["Mi", "Om", "La", "Le"]);
});

test("a group is named once, and a lone member keeps its number", () => {
  expect(grouped(["Thug 1", "Scoria", "Thug 3", "Stoker 2"])).toEqual(["Thug\u00a0×2", "Scoria", "Stoker 2"]);
});

test("a name keeps two letters, so that it is not read as a number", () => {
  expect(["Origami", "Menhir", "Mâchefer", "X"].map(initialsOf)).toEqual(["Or", "Me", "Mâ", "X"]);
});
