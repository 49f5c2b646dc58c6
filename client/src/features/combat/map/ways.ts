import { isGm, send } from "../../../connection/current";
import type { PricedCommand } from "../../../protocol";
import type { Drag } from "../../../widgets/map/scene";
import { commandOf } from "../composer/command";
import { blankDraft, contextOf, drafts, dropDraft } from "../composer/draft";
import { bestFirst, meansFor, type Means } from "../composer/pricing";
import { canPlace } from "./placement";

/** A way is a means of getting a dragged pawn to where it is dropped. */
export type Way = Means & { command: PricedCommand };

/** A drag completes a move that is being composed, with its passengers. Otherwise it starts from nothing. */
export function waysTo({ id, to }: Drag): Way[] {
  const context = contextOf(id);
  const kept = drafts.peek()[context.key];
  const composed = kept?.verb === "move" ? kept : undefined;
  const draft = { ...(composed ?? blankDraft("move")), point: to };
  const means = context.offer.act ? meansFor(context.offer, "move") : [];
  const picked = means.filter((each) => each.id === draft.power);
  const moves = (picked.length ? picked : means).flatMap((each) => {
    const command = commandOf(draft, each, context);
    return command ? [{ ...each, command }] : [];
  });
  const places = canPlace(id) && !isGm() && !composed;
  return places ? [{ id: "place", command: { type: "place", actor: id, to } }, ...moves] : moves;
}

export const priceOf = ({ preview }: Means): number => preview?.quotes[0]?.paid ?? Infinity;

/** This returns the ways that the server accepts, best first. A free placement leaves nothing to choose. */
export function openWays(priced: Way[]): Way[] {
  const open = priced.filter(({ preview }) => preview?.quotes.length);
  return open[0]?.command.type === "place" ? [open[0]] : bestFirst(open, { verb: "move" });
}

/** A drop commits by itself only a single move that costs nothing but its price, and that no other way undercuts. */
export function needsAChoice([best, ...others]: Way[]): boolean {
  const { harms, moves, forecloses, fails, abandons, leaves } = best?.preview ?? {};
  const endsCover = best?.command.type !== "place" && (abandons ?? leaves);
  const isUndercut = !!best && others.some((other) => priceOf(other) < priceOf(best));
  return !!(harms || moves || fails || endsCover || (forecloses && others.length) || isUndercut);
}

export async function take({ command }: Way, id: string): Promise<boolean> {
  const { key } = contextOf(id);
  const isAccepted = !!(await send(command));
  if (isAccepted && drafts.peek()[key]?.verb === "move") dropDraft(key);
  return isAccepted;
}
