import { signal } from "@preact/signals";

export type Tab = "play" | "map" | "log";

/** What a phone shows. A laptop shows all three at once. */
export const tab = signal<Tab>("play");
