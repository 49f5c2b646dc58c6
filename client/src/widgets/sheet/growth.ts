import { signed, t, word } from "../../i18n";
import type { Gain } from "../../protocol";
import { fromTo } from "../../ui/numbers";

export function gainText({ what, name, before, after }: Gain): string {
  const label = name ?? word("thing", word("skill", what));
  if (what === "power")
    return before === null || before === undefined ? t("growth.new", { name: label }) : `${label} ${signed(after)}`;
  // A gain counts all the experience ever earned, which the sheet does not show, so only the difference is told.
  if (what === "heroic_xp" || what === "skill_xp") return `${label} ${signed(after - (before ?? 0))}`;
  return `${label} ${fromTo(before ?? 0, after)}`;
}
