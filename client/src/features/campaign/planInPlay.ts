import type { View } from "../../protocol";

/** This is the plan being fought or explored, or else the one just fought, whose notes say where the story goes next. */
export function planInPlay({ encounter, exploration, story }: View): string | undefined {
  if (encounter) return story.plan ?? undefined;
  const fought = story.outline[story.fought ?? ""];
  const explored = exploration?.open ? exploration.plan : undefined;
  return explored ?? (fought?.scenario === story.scenario ? fought.plan : undefined);
}

/**
 * The map that is open is that of an encounter which has been played, so the story goes on from the outline.
 * The map that a fight leaves behind has no plan.
 */
export const isMapFought = ({ exploration, story }: View): boolean =>
  !!exploration?.open &&
  (exploration.plan
    ? Object.values(story.outline).some(({ plan, played }) => played && plan === exploration.plan)
    : !!story.fought);
