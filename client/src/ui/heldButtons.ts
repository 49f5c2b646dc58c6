/** The click that follows a finger's lifting comes within this time. */
const UNTIL_CLICK_MS = 150;

/**
 * A button sinks as soon as a finger lands on it. In a quick tap, Chromium applies `:active` only when the finger
 * lifts, and paints that before it delivers the click, which holds up the command.
 */
export function markHeldButtons(): void {
  addEventListener("pointerdown", ({ target, pointerType }) => {
    const button = pointerType === "touch" && (target as Element).closest(".button, .go, button.defence");
    if (!button) return;
    button.setAttribute("data-held", "");
    const holding = new AbortController();
    const release = (afterMs: number) => {
      holding.abort();
      setTimeout(() => button.removeAttribute("data-held"), afterMs);
    };
    addEventListener("pointerup", () => release(UNTIL_CLICK_MS), { capture: true, signal: holding.signal });
    addEventListener("pointercancel", () => release(0), { capture: true, signal: holding.signal });
  });
}
