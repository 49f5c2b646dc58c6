import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../protocol";
import type { Box } from "./crowding";

/** This gives the box that an element covers on a map of this size, or none if the layout hides the element. */
export function useBox(element: RefObject<HTMLElement | null>, mapSize: Point): Box[] {
  const [boxes, setBoxes] = useState<Box[]>([]);
  useLayoutEffect(() => {
    const {
      offsetLeft: left = 0,
      offsetTop: top = 0,
      offsetWidth: width = 0,
      offsetHeight: height = 0,
    } = element.current ?? {};
    setBoxes(width ? [[left + width / 2, top + height / 2, width, height]] : []);
  }, [mapSize.join()]);
  return boxes;
}
