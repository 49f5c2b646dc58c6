import { options } from "preact";
import { afterPaint } from "../browser/afterPaint";

/**
 * Preact runs effects after the next paint, but gives up waiting after 35 ms. A slow phone takes longer than that to
 * draw, so every effect would run first and delay the paint.
 */
export function runEffectsAfterPaint(): void {
  options.requestAnimationFrame = afterPaint;
}
