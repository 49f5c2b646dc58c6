import { expect, test } from "vitest";
import { challengeSum } from "./words";

test("a score that comes without its terms is shown as its total", () => {
  expect(challengeSum({ terms: [], total: 7 })).toBe("7");
});
