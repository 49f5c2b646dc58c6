import { view } from "../../connection/current";
import { formDraft } from "../../ui/editing/drafts";
import { roster } from "./roster";

/** These are the boxes that the GM has ticked or unticked for the next fight, by character. */
export const lineUp = () => formDraft<Record<string, boolean>>(`line-up/${view().campaign.session}`, {});

/** These heroes enter a prepared encounter or its rehearsal. Until the GM changes a tick, the server picks them. */
export function tickedParty(): string[] | undefined {
  const [[ticked], heroes] = [lineUp(), roster("hero")];
  if (!heroes.some(([id]) => id in ticked)) return undefined;
  return heroes.filter(([id, { record }]) => ticked[id] ?? record?.fit).map(([id]) => id);
}
