const WITHIN_MS = 400;
/** What is told to the team cannot be taken back, so a group marked `data-tells` also ignores a slow second tap. */
const SLOW_MS = 1200;
const WITHIN_PX = 30;
const NONE = { x: 0, y: 0, time: -Infinity, sent: false, covered: false, isOnButton: false };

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

function isStray(event: MouseEvent): boolean {
  const hasLeftItsButton = last.sent && last.isOnButton && !(event.target as Element).closest(".stepper");
  return (last.covered || hasLeftItsButton) && isSecondTap(event);
}

/** The second tap of a double tap is ignored, because it would press whatever has replaced the first button. */
export function ignoreDoubleTaps(): void {
  const onClick = (event: MouseEvent) => {
    // A click with no count comes from the keyboard.
    if (!event.detail) return;
    const target = event.target as Element;
    const isGuarded =
      last.covered ||
      (last.sent &&
        target.closest(last.isOnButton ? "button, summary, label" : "button") &&
        !target.closest(".stepper"));
    const isOnButton = !!target.closest("button:not(.pawn)");
    const tells = target.closest("[data-tells]");
    if (isGuarded && isSecondTap(event, last.sent && tells && tells !== last.tells ? SLOW_MS : WITHIN_MS)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { ...NONE, x: event.clientX, y: event.clientY, time: event.timeStamp, tells, isOnButton };
  };
  addEventListener("click", onClick, true);
  // The map reads the pointer itself, and waits for no click.
  addEventListener("pointerdown", (event) => isStray(event) && event.stopPropagation(), true);
  // The second press of a double click would select the text that has taken the button's place.
  addEventListener("mousedown", (event) => event.detail > 1 && isStray(event) && event.preventDefault(), true);
  addEventListener("keydown", () => (last.covered = false), true);
}
