import { signal } from "@preact/signals";

export type Tab = "play" | "map" | "log";

/** What a phone shows. A laptop shows all three at once. */
export const tab = signal<Tab>("play");

/** Scrolls back to the top of whatever is being played. */
export const showStage = (): void =>
  document.querySelector(".stage, .challenge")?.closest(".scrolls, main")?.scrollTo({ top: 0 });
