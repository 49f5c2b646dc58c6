import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../protocol";
import type { Box } from "./crowding";

/** This gives the box that an element covers on a map of this size, or none if the layout hides the element. */
export function useBox(mapSize: Point): [RefObject<HTMLDivElement | null>, Box[]] {
  const element = useRef<HTMLDivElement>(null);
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
  return [element, boxes];
}
