import { expect, test } from "vitest";
import { printedOn } from "./shortcuts";

test.each([
  ["QWERTY", "w", "KeyW", "w"],
  ["Caps Lock", "W", "KeyW", "w"],
  ["AZERTY's A", "a", "KeyQ", "a"],
  ["AZERTY's comma", ",", "KeyM", ""],
  ["AZERTY's question mark", "?", "KeyM", "?"],
  ["AZERTY's 2", "é", "Digit2", "2"],
  ["BÉPO's É", "é", "KeyW", ""],
  ["Russian", "ц", "KeyW", "w"],
  ["the numeric pad", "3", "Numpad3", "3"],
  ["a named key", "Enter", "Enter", ""],
])("%s", (_, key, code, printed) => expect(printedOn({ key, code })).toBe(printed));
