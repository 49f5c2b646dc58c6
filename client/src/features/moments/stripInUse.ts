import { signal } from "@preact/signals";

/** This is true while a moment plays over the layout's strip. */
export const isStripInUse = signal(false);
