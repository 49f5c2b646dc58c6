import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The card counts as being in use for this long after a tap, and while its text is being typed. */
const IN_USE_MS = 10_000;

function scrollerOf(element: Element | null): Element | null {
  const parent = element?.parentElement ?? null;
  return !parent || /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/**
 * A card that is in use stays under the finger while others' actions come and go above it. It gives way while its
 * player `isAsked` something, and then gets its place and its focus back.
 */
export function usePlaceKept(card: RefObject<HTMLElement | null>, isAsked: boolean): void {
  const use = useRef<{ control: HTMLElement; time: number } | null>(null);
  const wasInUse = useRef(false);
  const isInUse = () =>
    !!use.current && (use.current.control.matches("input:focus") || Date.now() - use.current.time < IN_USE_MS);

  useLayoutEffect(() => {
    const element = card.current;
    if (!element?.parentElement || isAsked) return;
    if (wasInUse.current && use.current) {
      if (document.activeElement?.matches("body, .stage")) use.current.control.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    }
    let top = element.getBoundingClientRect().top;
    const measure = () => void (top = element.getBoundingClientRect().top);
    const note = ({ target }: Event) => {
      const control = (target as Element).closest<HTMLElement>("button, input, select");
      use.current = control && element.contains(control) ? { control, time: Date.now() } : null;
    };
    const resizes = new ResizeObserver(() => {
      if (isInUse()) scrollerOf(element)?.scrollBy(0, element.getBoundingClientRect().top - top);
      measure();
    });
    resizes.observe(element.parentElement);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("scroll", measure, options);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, note, options);
    return () => {
      wasInUse.current = isInUse();
      resizes.disconnect();
      listening.abort();
    };
  }, [isAsked]);
}
