import { focusNextPart, keepFocus } from "./focus";
import { moveAmongItems, skipOtherItems } from "./lists";
import "./tabbing.css";

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") skipOtherItems();
  // A held Enter would go on to press whatever has replaced its button.
  else if (event.key === "Enter" && event.repeat && (event.target as Element).matches("button:not(.stepper *)"))
    event.preventDefault();
  else moveAmongItems(event);
}

/** The page looks after the focus from the first Tab until a pointer is used again. */
export function startTabbing(): void {
  const page = document.documentElement;
  if (page.hasAttribute("data-tabbing")) return;
  page.toggleAttribute("data-tabbing", true);
  const tabbing = new AbortController();
  const options = { capture: true, signal: tabbing.signal };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("pointerdown", () => [page.removeAttribute("data-tabbing"), tabbing.abort()], options);
  keepFocus(tabbing.signal);
}

export function tabToNextPart(): void {
  startTabbing();
  focusNextPart();
}
