const WITHIN_MS = 400;
const WITHIN_PX = 30;
const NONE = { x: 0, y: 0, time: -Infinity, sent: false, covered: false };

let last = { ...NONE };

/** The last tap sent a command, or removed or replaced something, so a second one must press no button. */
export function noteCommand(): void {
  last.sent = true;
}

/** The last tap opened or closed a dialog, so whatever a second one would reach has not been seen yet. */
export function noteDialog(): void {
  last.covered = true;
}

const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent) =>
  timeStamp - last.time < WITHIN_MS && Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX;

/** The second tap of a double tap is ignored, because it would press whatever has replaced the first button. */
export function ignoreDoubleTaps(): void {
  const onClick = (event: MouseEvent) => {
    // A click with no count comes from the keyboard.
    if (!event.detail) return;
    const target = event.target as Element;
    const isGuarded = last.covered || (last.sent && target.closest("button") && !target.closest(".stepper"));
    if (isGuarded && isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { ...NONE, x: event.clientX, y: event.clientY, time: event.timeStamp };
  };
  addEventListener("click", onClick, true);
  // The map reads the pointer itself, and waits for no click.
  addEventListener("pointerdown", (event) => last.covered && isSecondTap(event) && event.stopPropagation(), true);
  addEventListener("keydown", () => (last.covered = false), true);
}
