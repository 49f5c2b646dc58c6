import { t } from "../../i18n";
import type { SheetCheck } from "../../protocol";

type Budgets = Pick<SheetCheck, "hero_points" | "skill_points">;

export const spare = ({ budget, spent }: Budgets["hero_points"]): number => Math.max(0, budget - spent);

/** The text is empty if every point is spent. */
export function spareText({ hero_points, skill_points }: Budgets): string {
  const [hero, skill] = [spare(hero_points), spare(skill_points)];
  return hero || skill ? t("experience.spare", { hero, skill, both: `${hero > 0 && skill > 0}` }) : "";
}
