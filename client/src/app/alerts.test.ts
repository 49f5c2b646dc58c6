import { afterEach, expect, test, vi } from "vitest";
import { offeredAlerts } from "./alerts";

afterEach(() => vi.unstubAllGlobals());

test("sound is unlocked by the gestures that a browser accepts, even if a control keeps them", () => {
  const resume = vi.fn(() => Promise.resolve());
  vi.stubGlobal(
    "AudioContext",
    class {
      resume = resume;
    },
  );
  const unlocks = ["pointerdown", "pointerup", "keydown"].map((gesture) => {
    resume.mockClear();
    document.body.addEventListener(gesture, (event) => event.stopPropagation(), { once: true });
    document.body.dispatchEvent(new Event(gesture, { bubbles: true }));
    return resume.mock.calls.length;
  });
  expect(unlocks).toEqual([0, 1, 1]);
});

test.each([
  ["an Android phone", { vibrate: () => true, maxTouchPoints: 5 }, true],
  ["an iPhone", { maxTouchPoints: 5 }, false],
  ["a computer", { vibrate: () => true, maxTouchPoints: 0 }, false],
])("vibration is offered only where it exists: %s", (_, device, offered) => {
  vi.stubGlobal("navigator", device);
  expect(offeredAlerts().includes("vibration")).toBe(offered);
});
