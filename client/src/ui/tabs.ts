import { signal } from "@preact/signals";

export type Tab = "play" | "map" | "log" | "hero" | "clues" | "outline" | "party";

/** A phone shows one tab at a time, while a laptop shows most of them at once. */
export const tab = signal<Tab>("play");

/** This scrolls to the top of the stage. It also moves a lost focus there, so that a keyboard user can carry on. */
export function showStage(): void {
  const stage = document.querySelector<HTMLElement>(".stage, .challenge");
  for (const box of [".scrolls", "main"]) stage?.closest(box)?.scrollTo({ top: 0 });
  if (document.activeElement?.matches("body, [data-holds-focus]")) stage?.focus({ preventScroll: true });
}
