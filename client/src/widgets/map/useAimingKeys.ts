import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasDialog } from "../../ui/dialogs";

/**
 * The map is many Tabs away from the controls that ask for a place. So while one is wanted, an arrow key goes to the
 * map from wherever it has no other use, and Escape gives the focus back.
 */
export function useAimingKeys(
  surface: RefObject<HTMLElement | null>,
  isAiming: boolean,
  onArrow: (event: KeyboardEvent) => void,
): void {
  const latest = useRef(onArrow);
  latest.current = onArrow;
  useEffect(() => {
    if (!isAiming) return;
    let origin: HTMLElement | undefined;
    function onKeyDown(event: KeyboardEvent) {
      const [map, target] = [surface.current, event.target as HTMLElement];
      if (!map || hasDialog() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape" && target === map) origin?.focus();
      if (!event.key.startsWith("Arrow") || target.matches("input:not([type=checkbox]), select, textarea")) return;
      origin = target;
      map.focus();
      latest.current(event);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [isAiming]);
}
