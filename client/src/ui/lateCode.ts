import { signal } from "@preact/signals";

const PATIENCE_MS = 10_000;

/** This many parts of the screen have failed to get their code, or have waited too long for it. */
export const lateParts = signal(0);

/** This counts a part as late if `loading` fails or drags on. Calling the result stops counting it. */
export function watchLoading(loading: Promise<unknown>): () => void {
  let state: "waiting" | "late" | "over" = "waiting";
  function complain() {
    if (state !== "waiting") return;
    state = "late";
    lateParts.value++;
  }
  function stop() {
    if (state === "late") lateParts.value--;
    state = "over";
    clearTimeout(timer);
  }
  const timer = setTimeout(complain, PATIENCE_MS);
  loading.then(stop, complain);
  return stop;
}
