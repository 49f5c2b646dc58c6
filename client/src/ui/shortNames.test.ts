import { expect, test } from "vitest";
import { grouped, initialOf, initialsAmong, shortName } from "./shortNames";

test("only a long name is cut, and it keeps its number", () => {
  const long = "The Magnificent Multiplying Mistress";
  expect(["Dock thug 2", long, `${long} (2)`].map(shortName)).toEqual([
    "Dock thug 2",
    "The Magnificent M…",
    "The Magnificent M… (2)",
  ]);
});

test("an initial is not that of an article", () => {
  expect(["The Mistress", "L’ombre", "Lara", "Le"].map(initialOf)).toEqual(["M", "O", "L", "L"]);
});

test("a group is named once, and a lone member keeps its number", () => {
  expect(grouped(["Thug 1", "Scoria", "Thug 3", "Stoker 2"])).toEqual(["Thug\u00a0×2", "Scoria", "Stoker 2"]);
});

test("names that share an initial take a second letter", () => {
  const names = ["Menhir", "Mâchefer", "Volta", "Vigile 2"];
  expect(names.slice(0, 3).map((name) => initialsAmong(name, names))).toEqual(["Me", "Mâ", "V"]);
});
