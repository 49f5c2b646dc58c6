import type { MapProps } from "./props";

const TOOLS = ["select", "ruler", "circle", "wall", "pen", "ping", "place", "fog"] as const;
export type Tool = (typeof TOOLS)[number];

export const drawsSegment = (tool: Tool): boolean => tool === "ruler" || tool === "circle" || tool === "wall";

/** With any other tool, a drag pans the map. */
export const takesDrags = (tool: Tool): boolean => tool !== "select" && tool !== "ping";

export function offeredTools({ canPlace, withoutShapes, request, pen, onPing, fogger }: MapProps): Tool[] {
  const offered: Record<Tool, unknown> = {
    select: true,
    ruler: true,
    circle: !withoutShapes && !request?.straight,
    wall: !withoutShapes,
    pen,
    ping: onPing,
    place: canPlace,
    fog: fogger,
  };
  return TOOLS.filter((tool) => offered[tool]);
}
