import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The card counts as being in use for this long after a tap, and while its text is being typed. No moment covers it then. */
const IN_USE_MS = 10_000;

function scrollerOf(element: Element | null): Element | null {
  const parent = element?.parentElement ?? null;
  return !parent || /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/**
 * A card that is in use stays under the finger while others' actions come and go above it. It gives way while its
 * player `isAsked` something, and then gets its place and its focus back.
 */
export function usePlaceKept(card: RefObject<HTMLElement | null>, isAsked: () => boolean): void {
  const lastUsed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const element = card.current;
    if (!element?.parentElement || isAsked()) return;
    const isInUse = () => element.matches("[data-in-use], :has(input:focus)");
    let expiry: ReturnType<typeof setTimeout> | undefined;
    const noteUse = (control: HTMLElement | null) => {
      lastUsed.current = control;
      element.toggleAttribute("data-in-use", !!control);
      clearTimeout(expiry);
      expiry = setTimeout(() => element.removeAttribute("data-in-use"), IN_USE_MS);
    };
    noteUse(lastUsed.current);
    if (lastUsed.current) {
      if (document.activeElement?.matches("body, .stage, [data-holds-focus]"))
        lastUsed.current.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    }
    let top = element.getBoundingClientRect().top;
    const measure = () => void (top = element.getBoundingClientRect().top);
    const resizes = new ResizeObserver(() => {
      // A prompt is painted before this card is redrawn, and must not be scrolled away meanwhile.
      if (isInUse() && !isAsked()) scrollerOf(element)?.scrollBy(0, element.getBoundingClientRect().top - top);
      measure();
    });
    resizes.observe(element.parentElement);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onGesture = ({ target }: Event) => {
      const control = (target as Element).closest<HTMLElement>("button, input, select");
      // A choice made in one of the card's dialogs goes on with its use.
      if (!control?.closest("dialog")) noteUse(element.contains(control) ? control : null);
    };
    addEventListener("scroll", measure, options);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, onGesture, options);
    return () => {
      if (!isInUse()) lastUsed.current = null;
      clearTimeout(expiry);
      resizes.disconnect();
      listening.abort();
    };
  }, [isAsked()]);
}
