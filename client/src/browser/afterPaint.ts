/** A hidden tab gets no frames, and must still ring. */
const NO_FRAME_MS = 300;

export function afterPaint(run: () => void): void {
  const timer = setTimeout(done, document.hidden ? 0 : NO_FRAME_MS);
  const frame = requestAnimationFrame(done);
  function done() {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    setTimeout(run);
  }
}
