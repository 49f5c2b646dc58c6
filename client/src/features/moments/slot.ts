import { useLayoutEffect, useState } from "preact/hooks";

export interface Slot {
  strip: boolean;
  box: { left: number; top: number; width: number; height: number };
}

const CHOICES =
  ":is(.stage, .challenge > .answers, .new-clue, .hero-tiles, .recap) :is(button, input, select):enabled, .map-action, .draft[data-in-use]";

function findSlot(): Slot | undefined {
  const panel = document.querySelector("[data-moments=panel]");
  const isFree = panel && ![...panel.querySelectorAll(CHOICES)].some((choice) => choice.getClientRects().length);
  const element = isFree
    ? (panel.querySelector(".map:not(.map--small)") ?? panel)
    : document.querySelector("[data-moments=strip]");
  if (!element) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { strip: !isFree, box: { left, top, width, height } };
}

/** The slot is looked for before any frame in which the page has changed, so that a choice is never covered. */
export function useSlot(): Slot | undefined {
  const [slot, setSlot] = useState<Slot>();
  useLayoutEffect(() => {
    // The page's own news is painted first, so that the panel neither delays it nor opens on its long frame.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(look)));
    function look() {
      frame = 0;
      const found = findSlot();
      setSlot((known) => (JSON.stringify(known) === JSON.stringify(found) ? known : found));
    }
    function lookSoon() {
      frame ||= requestAnimationFrame(look);
    }
    const changes = new MutationObserver(lookSoon);
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    const listening = new AbortController();
    for (const type of ["resize", "scroll"])
      addEventListener(type, lookSoon, { capture: true, signal: listening.signal });
    return () => {
      changes.disconnect();
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, []);
  return slot;
}
