import { Crosshair, HandFist, HandHelping, Shield, Wind } from "lucide-preact";
import type { Category } from "../../protocol";

const ICONS = { off_c: HandFist, off_d: Crosshair, def: Shield, mov: Wind, sup: HandHelping };

export function CategoryMark({ of }: { of: Category }) {
  const Icon = ICONS[of];
  return <Icon class={`category-mark category-mark--${of}`} aria-hidden />;
}
