import { expect, test } from "vitest";
import { notedOn } from "./notedOn";

test("only a line that begins with the objective's whole name in bold is about it", () => {
  const notes = "Reveal **Bomb**.\n\n- **Bomb:** she flees.\n- **Bomb squad** arrives.\n\n**Bomb** is met: cheers.";
  expect(notedOn("Bomb", notes)).toEqual(["**Bomb:** she flees.", "**Bomb** is met: cheers."]);
});
