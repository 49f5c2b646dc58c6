import { effect } from "@preact/signals";
import { shownSession } from "../connection/current";

const CONTROLS = "button, input, select";

let pressed: Element | null = null;
const marked = new Set<Element>();

/** A form's Enter and a keyboard shortcut both click a button, so they need nothing of their own. */
function notePress({ target }: Event): void {
  const control = (pressed = (target as Element).closest(CONTROLS));
  // A command that is sent any later did not come from this press.
  setTimeout(() => pressed === control && (pressed = null));
}

/**
 * This marks the control that has just sent a command as busy, until every command has been answered. It says nothing
 * of the outcome. A pawn that was dropped is marked in the same way.
 */
export function showPending(): void {
  for (const control of pressed ? [pressed] : document.querySelectorAll(".pawn.is-dragged")) {
    control.setAttribute("aria-busy", "true");
    marked.add(control);
  }
}

export function followPresses(): void {
  for (const event of ["click", "change"]) addEventListener(event, notePress, true);
  effect(() => {
    if (shownSession.value?.busy.value) return;
    for (const control of marked) control.removeAttribute("aria-busy");
    marked.clear();
  });
}
