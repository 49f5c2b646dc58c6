import { signal } from "@preact/signals";

const query = matchMedia("(min-width: 1080px)");

/** Room for the three columns of a laptop. Below that, the phone's layout is used. */
export const isWide = signal(query.matches);
query.addEventListener("change", () => (isWide.value = query.matches));
