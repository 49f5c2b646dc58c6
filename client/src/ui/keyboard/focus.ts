const PARTS = "header, main, aside, section, footer";
const REGIONS = `${PARTS}, li, .stage, dialog`;
const STAND_IN = "data-holds-focus";

let control: HTMLElement | undefined;
let regions: HTMLElement[] = [];

function noteFocus(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused.matches(`body, [${STAND_IN}]`)) return;
  [control, regions] = [focused, []];
  for (let each: HTMLElement | null = focused; each; each = each.parentElement)
    if (each.matches(REGIONS)) regions.push(each);
}

function takesFocus(element?: HTMLElement): boolean {
  element?.focus({ preventScroll: true });
  return !!element && element === document.activeElement && !element.matches(":disabled");
}

/** A region can be focused only while it stands in, or else each click on it would focus it too. */
function standsIn(region: HTMLElement): boolean {
  if (region.hasAttribute("tabindex")) return takesFocus(region);
  const release = () => [STAND_IN, "tabindex"].forEach((name) => region.removeAttribute(name));
  region.tabIndex = -1;
  region.toggleAttribute(STAND_IN, true);
  if (!takesFocus(region)) return (release(), false);
  region.addEventListener("blur", release, { once: true });
  return true;
}

/** A button that was disabled only while its command was answered gets the focus back. */
function recover(): void {
  const focused = document.activeElement;
  const isLost = !focused || focused.matches("body, :disabled");
  if (!isLost && !focused.hasAttribute(STAND_IN)) return;
  if (takesFocus(control) || !isLost) return;
  const elsewhere = ["dialog[open]", ".stage", "main"].flatMap((each) => [
    ...document.querySelectorAll<HTMLElement>(each),
  ]);
  [...regions, ...elsewhere].some(standsIn);
}

/**
 * A control that is removed or disabled leaves the focus nowhere: its ring is gone, and a screen reader starts again
 * from the top. Until `signal` is aborted, the nearest region that is left takes the focus instead.
 */
export function keepFocus(signal: AbortSignal): void {
  const changes = new MutationObserver(recover);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "open"] });
  signal.addEventListener("abort", () => changes.disconnect());
  addEventListener("focusin", noteFocus, { signal });
  noteFocus();
  recover();
}

/** The parts of a screen are its outermost landmarks, such as the map or the journal. The last leads to the first. */
export function focusNextPart(): void {
  const parts = [...document.querySelectorAll<HTMLElement>(PARTS)].filter(
    (part) => part.offsetHeight && !part.parentElement?.closest(PARTS),
  );
  const next = parts.findIndex((part) => part.contains(document.activeElement)) + 1;
  [control, regions] = [undefined, []];
  [...parts.slice(next), ...parts].some(standsIn);
}
