import { quickNpcs, type Quick } from "../../content";
import type { QuickNpc } from "../../protocol";

/** The server builds the sheet. The page only supplies the powers' names, because it knows the reader's language. */
export const quickPowerNames = (): Record<string, string> =>
  Object.fromEntries(quickNpcs().powers.map(({ id, name }) => [id, name]));

export function quickNpc(quick: Quick): QuickNpc {
  return { type: "quick_npc", ...quick, emblem: quickNpcs().emblems[quick.profile], power_names: quickPowerNames() };
}
