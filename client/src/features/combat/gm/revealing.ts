import { characterOf, combatant, everyone, send } from "../../../connection/current";
import { t } from "../../../i18n";
import type { Visibility } from "../../../protocol";
import { someNames } from "../../../ui/names";
import { notify } from "../../../ui/toasts";

const isUnseenFoe = (id: string) =>
  characterOf(id)?.kind === "npc" && combatant(id)?.visibility === "hidden" && !combatant(id)?.out;

/** The GM sees everyone, and so is told whom the players still cannot see. With no `ids`, it is every NPC in sight. */
export async function reveal(visibility: Visibility, ids?: string[]): Promise<boolean> {
  if (!(await send({ type: "reveal", visibility, combatants: ids }))) return false;
  const unseen = (ids ?? everyone()).filter(isUnseenFoe);
  if (unseen.length && (ids ? visibility !== "hidden" : visibility === "revealed"))
    notify(t("reveal.unseen", { names: someNames(unseen), fog: unseen.every((id) => combatant(id)?.fogged_as) }));
  return true;
}
