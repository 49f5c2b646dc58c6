import { beforeEach, expect, test } from "vitest";
import { ignoreDoubleTaps, noteCommand, noteDialog } from "./doubleTaps";

ignoreDoubleTaps();
let now = 0;

/** This says whether the tap reached its target. */
function tap(selector: string, afterMs: number, clientX = 0): boolean {
  const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX });
  Object.defineProperty(event, "timeStamp", { value: (now += afterMs) });
  return !!document.querySelector(selector)?.dispatchEvent(event);
}

beforeEach(() => {
  document.body.innerHTML = `<button id="go"></button><a></a><div data-tells><button id="tell"></button></div>`;
  tap("#go", 10_000);
});

test("after a dialog, a second tap on the same spot reaches nothing", () => {
  noteDialog();
  expect([tap("a", 100), tap("#go", 100), tap("#go", 100, 80)]).toEqual([false, false, true]);
});

test("quick taps that change no screen all count", () => {
  expect([tap("#go", 100), tap("#go", 100)]).toEqual([true, true]);
});

test("a button that tells the team ignores even a slow second tap, unless the first was on it too", () => {
  noteCommand();
  expect([tap("#tell", 600), tap("#tell", 700)]).toEqual([false, true]);
  noteCommand();
  expect(tap("#tell", 600)).toBe(true);
});

test("after a button's command, a second tap reaches neither the map nor a fold", () => {
  document.body.insertAdjacentHTML("beforeend", "<details><summary></summary></details>");
  noteCommand();
  let hasReachedTheMap = false;
  document.querySelector("a")?.addEventListener("pointerdown", () => (hasReachedTheMap = true));
  const press = new MouseEvent("pointerdown", { bubbles: true });
  Object.defineProperty(press, "timeStamp", { value: now + 100 });
  document.querySelector("a")?.dispatchEvent(press);
  expect([hasReachedTheMap, tap("summary", 100)]).toEqual([false, false]);
});
