import { signal } from "@preact/signals";

/** The tray rings this many tokens, which the button on screen would spend. */
export const aboutToPay = signal(0);
