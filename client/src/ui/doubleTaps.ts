const WITHIN_MS = 400;
/** What is told to the team cannot be taken back, so a group marked `data-tells` also ignores a slow second tap. */
const SLOW_MS = 1200;
const WITHIN_PX = 30;
const NONE = { x: 0, y: 0, time: -Infinity, sent: false, covered: false };

let last: typeof NONE & { tells?: Element | null } = { ...NONE };

/** The last tap sent a command, or removed or replaced something, so a second one must press no button. */
export function noteCommand(): void {
  last.sent = true;
}

/** The last tap opened or closed a dialog, so whatever a second one would reach has not been seen yet. */
export function noteDialog(): void {
  last.covered = true;
}

const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent, withinMs = WITHIN_MS) =>
  timeStamp - last.time < withinMs && Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX;

/** The second tap of a double tap is ignored, because it would press whatever has replaced the first button. */
export function ignoreDoubleTaps(): void {
  const onClick = (event: MouseEvent) => {
    // A click with no count comes from the keyboard.
    if (!event.detail) return;
    const target = event.target as Element;
    const isGuarded = last.covered || (last.sent && target.closest("button") && !target.closest(".stepper"));
    const tells = target.closest("[data-tells]");
    if (isGuarded && isSecondTap(event, last.sent && tells && tells !== last.tells ? SLOW_MS : WITHIN_MS)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { ...NONE, x: event.clientX, y: event.clientY, time: event.timeStamp, tells };
  };
  addEventListener("click", onClick, true);
  // The map reads the pointer itself, and waits for no click.
  addEventListener("pointerdown", (event) => last.covered && isSecondTap(event) && event.stopPropagation(), true);
  addEventListener("keydown", () => (last.covered = false), true);
}
