import { options } from "preact";

/** A hidden tab gets no frames, and must still ring. */
const NO_FRAME_MS = 300;

/**
 * Preact runs effects after the next paint, but gives up waiting after 35 ms. A slow phone takes longer than that to
 * draw, so every effect would run first and delay the paint.
 */
export function runEffectsAfterPaint(): void {
  options.requestAnimationFrame = (runEffects) => {
    const timer = setTimeout(done, document.hidden ? 0 : NO_FRAME_MS);
    const frame = requestAnimationFrame(done);
    function done() {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      setTimeout(runEffects);
    }
  };
}
