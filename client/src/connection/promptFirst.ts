import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { afterPaint } from "../browser/afterPaint";
import type { View } from "../protocol";
import { isGmRole, seatPlaying } from "./roles";

function ownPrompt({ prompts, encounter, characters, you }: View): string | undefined {
  return prompts.find(({ blocks, actor }) => {
    const seat = seatPlaying(characters[encounter?.combatants[actor]?.character ?? ""]);
    return blocks && (seat ? seat === you.seat : isGmRole(you.role));
  })?.id;
}

/**
 * When this seat is asked something, the question is painted before the rest of the screen is redrawn. `isUnpainted`
 * holds for that one frame. `settled` follows the view, except that it stands still meanwhile.
 */
export function promptFirst(latest: ReadonlySignal<View | null | undefined>) {
  const asked = computed(() => (latest.value ? ownPrompt(latest.value) : undefined));
  const painted = signal<string>();
  // This also asks for the frame before the question is built, so that the frame is ready when the question is.
  effect(() => {
    const prompt = asked.value;
    if (prompt) afterPaint(() => (painted.value = asked.peek() === prompt ? prompt : undefined));
    else painted.value = undefined;
  });
  let last: View | null | undefined;
  // A first screen is drawn whole, and a hidden tab has no paint to wait for.
  const isUnpainted = computed(() => !!asked.value && asked.value !== painted.value && !!last && !document.hidden);
  const settled = computed(() => (isUnpainted.value ? last : (last = latest.value)));
  return { isUnpainted, settled };
}
