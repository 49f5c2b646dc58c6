import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { view } from "../../../connection/current";
import type { Point } from "../../../protocol";
import { Arrows } from "../../../widgets/map/Arrows";
import { arrowsOf } from "../../../widgets/map/Intent";
import "./intentions.css";
import { teamIntents } from "./intents";

const IN_PIXELS = { enlargement: 1, toScreen: (place: Point) => place };

type Faces = { pawn: { id: string; at: Point }; at: Point; size: number }[];

function facesUnder(layer: Element): Faces {
  const origin = layer.getBoundingClientRect();
  return [...(layer.parentElement?.querySelectorAll<HTMLElement>("[data-fighter]") ?? [])].map((fighter) => {
    const { left, top, width } = (fighter.querySelector(".emblem") ?? fighter).getBoundingClientRect();
    const at: Point = [left + width / 2 - origin.left, top + width / 2 - origin.top];
    return { pawn: { id: fighter.dataset.fighter ?? "", at }, at, size: width };
  });
}

/** With no map, the map's own arrows run between the faces, wherever the page has laid those out. */
export function FaceOffArrows() {
  const layer = useRef<SVGSVGElement>(null);
  const [faces, setFaces] = useState<Faces>([]);
  useLayoutEffect(() => {
    const svg = layer.current;
    if (!svg?.parentElement) return;
    const observer = new ResizeObserver(() => setFaces(facesUnder(svg)));
    for (const box of svg.parentElement.querySelectorAll("ul, [data-fighter]")) observer.observe(box);
    return () => observer.disconnect();
  }, [view().encounter]);
  const intents = teamIntents((id) => faces.find(({ pawn }) => pawn.id === id)?.at);
  return (
    <svg ref={layer} class="face-off__arrows" aria-hidden>
      <Arrows actions={intents.flatMap(arrowsOf)} drawn={faces} camera={IN_PIXELS} />
    </svg>
  );
}
