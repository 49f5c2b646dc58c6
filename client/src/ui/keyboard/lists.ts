const ITEMS = "[data-arrows], [role=toolbar] > button";
const CONTROLS = "button:enabled";
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const lastVisited = new WeakMap<Element, Element>();
let skipped: HTMLElement[] = [];

const controlsOf = (item: Element) =>
  (item.matches(CONTROLS) ? [item as HTMLElement] : [...item.querySelectorAll<HTMLElement>(CONTROLS)]).filter(
    (control) => control.getClientRects().length,
  );

const itemsOf = (list: Element) => [...list.children].filter((item) => item.matches(ITEMS) && controlsOf(item).length);

/**
 * Tab stops at one item of each list: the last one visited, or else the current one. This is worked out as the key is
 * pressed, so that no component has to keep it up to date.
 */
export function skipOtherItems(): void {
  for (const control of skipped) control.removeAttribute("tabindex");
  skipped = [];
  for (const list of new Set([...document.querySelectorAll(ITEMS)].flatMap((item) => item.parentElement ?? []))) {
    const items = itemsOf(list);
    const stop =
      items.find((item) => item.contains(document.activeElement)) ??
      items.find((item) => item === lastVisited.get(list)) ??
      items.find((item) => item.matches("[aria-current=true], [aria-pressed=true]")) ??
      items[0];
    if (stop?.contains(document.activeElement)) lastVisited.set(list, stop);
    skipped.push(...items.filter((item) => item !== stop).flatMap(controlsOf));
  }
  for (const control of skipped) control.tabIndex = -1;
}

export function moveAmongItems(event: KeyboardEvent): void {
  const [item, step] = [(event.target as Element).closest(ITEMS), STEPS[event.key]];
  if (!item?.parentElement || !step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const items = itemsOf(item.parentElement);
  const next = items[items.indexOf(item) + step];
  if (next) controlsOf(next)[0]?.focus();
}
