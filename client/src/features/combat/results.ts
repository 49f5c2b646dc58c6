import { isMet } from "../../connection/objectives";
import { t } from "../../i18n";
import type { ObjectiveResult, RescueResult } from "../../protocol";

export function objectiveResult({ name, progress, needed, missed }: ObjectiveResult): string {
  const met = isMet({ progress, needed });
  const verdict = missed ? t("objective.missed") : met && t("objective.achieved");
  return `${met ? "✓" : "✗"} ${name} ${progress}/${needed}${verdict ? ` (${verdict})` : ""}`;
}

const fateOf = ({ rescued, fallen }: RescueResult): string => (rescued ? "rescued" : fallen ? "fallen" : "left");

export const rescueResult = (result: RescueResult): string =>
  t(result.count === 1 ? "rescue.of_one" : "rescue.result", { ...result, fate: fateOf(result) });
