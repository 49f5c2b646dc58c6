import { expect, test } from "vitest";
import { copyName } from "./names";

test("a copy's name holds no invisible mark, and no half of an emoji", () => {
  expect(copyName("ברק")).toBe("ברק (copy)");
  expect(copyName(`${"a".repeat(59)}🔥🔥`)).toBe(`${"a".repeat(59)}🔥 (copy)`);
});
