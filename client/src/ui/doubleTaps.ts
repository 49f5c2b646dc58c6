const WITHIN_MS = 400;
const WITHIN_PX = 30;

let last = { x: 0, y: 0, time: -Infinity, sent: false };

/** To be called when a command goes out. */
export function noteCommand(): void {
  last.sent = true;
}

/** The server answers faster than a finger lifts, so a double tap would press whatever has replaced the first button. */
export function ignoreDoubleTaps(): void {
  const onClick = (event: MouseEvent) => {
    if (!event.detail) return; // the keyboard
    const again =
      event.timeStamp - last.time < WITHIN_MS && Math.hypot(event.clientX - last.x, event.clientY - last.y) < WITHIN_PX;
    if (
      again &&
      last.sent &&
      (event.target as Element).closest("button") &&
      !(event.target as Element).closest(".stepper")
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x: event.clientX, y: event.clientY, time: event.timeStamp, sent: false };
  };
  addEventListener("click", onClick, true);
}
