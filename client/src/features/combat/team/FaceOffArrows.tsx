import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { view } from "../../../connection/current";
import type { Point } from "../../../protocol";
import { Arrows, type Body } from "../../../widgets/map/Arrows";
import { arrowsOf } from "../../../widgets/map/Intent";
import "./intentions.css";
import { teamIntents } from "./intents";

const IN_PIXELS = { enlargement: 1, toScreen: (place: Point) => place };

/** A plate belongs to nobody here, and is listed only so that no strength is put over it. */
type Bodies = (Body & { id?: string })[];

function bodiesUnder(layer: Element): Bodies {
  const origin = layer.getBoundingClientRect();
  const parts = layer.parentElement?.querySelectorAll("[data-fighter] > :is(.emblem, .face-off__plate)") ?? [];
  return [...parts].map((part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const at: Point = [left + width / 2 - origin.left, top + height / 2 - origin.top];
    const id = part.matches(".emblem") ? part.parentElement?.dataset.fighter : undefined;
    return { id, pawn: { at }, at, size: (width + height) / 2 };
  });
}

/** With no map, the map's own arrows run between the faces, wherever the page has laid those out. */
export function FaceOffArrows() {
  const layer = useRef<SVGSVGElement>(null);
  const [bodies, setBodies] = useState<Bodies>([]);
  useLayoutEffect(() => {
    const svg = layer.current;
    if (!svg?.parentElement) return;
    const observer = new ResizeObserver(() => setBodies(bodiesUnder(svg)));
    for (const box of svg.parentElement.querySelectorAll("ul, [data-fighter]")) observer.observe(box);
    return () => observer.disconnect();
  }, [view().encounter]);
  const intents = teamIntents((id) => bodies.find((body) => body.id === id)?.at);
  return (
    <svg ref={layer} class="face-off__arrows" aria-hidden>
      <Arrows actions={intents.flatMap(arrowsOf)} drawn={bodies} camera={IN_PIXELS} arched />
    </svg>
  );
}
