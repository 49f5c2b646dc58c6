import {
  Anchor,
  Brain,
  Dices,
  EyeOff,
  Footprints,
  Ghost,
  Hand,
  Link,
  ShieldCheck,
  Snail,
  Sparkles,
} from "lucide-preact";
import type { LucideIcon } from "lucide-preact";
import { classes } from "../../ui/controls";
import type { Pawn } from "./scene";

const MOST_STEPS = 12;
const MOST_BADGES = 3;
const ICONS = new Map<string, LucideIcon>([
  ["blinded", EyeOff],
  ["entangled", Link],
  ["controlled", Brain],
  ["immobilised", Anchor],
  ["stunned", Sparkles],
  ["slowed", Snail],
  ["jinxed", Dices],
  ["stumbling", Footprints],
  ["immune", ShieldCheck],
  ["invisible", Ghost],
  ["disarmed", Hand],
]);

/** The same numbers are in the lists that a screen reader uses, so here they are only drawn. */
export function Figures({
  reserve,
  defence,
  vigour,
  max_vigour: most,
  losing = 0,
}: NonNullable<Pawn["figures"]> & Pick<Pawn, "losing">) {
  return (
    <span class="pawn__figures" aria-hidden>
      {reserve !== null && <i class="pawn__reserve" data-value={reserve} />}
      {defence !== null && <i class={classes("pawn__defence", !defence && "is-none")} data-value={defence} />}
      {vigour !== null && !!most && (
        <i
          class={classes("pawn__vigour", losing > 0 && "is-losing")}
          style={{
            "--left": vigour / most,
            "--kept": (vigour - losing) / most,
            "--steps": most > MOST_STEPS ? 1 : most,
          }}
        />
      )}
    </span>
  );
}

/** A badge shows even where a crowd leaves no room for the label. A table's own condition is shown by its initial. */
export function Conditions({ kinds }: { kinds: string[] }) {
  const shown = kinds.slice(0, kinds.length > MOST_BADGES ? MOST_BADGES - 1 : MOST_BADGES);
  return (
    <span class="pawn__conditions" aria-hidden>
      {shown.map((kind) => {
        const Icon = ICONS.get(kind);
        return (
          <i key={kind} data-value={Icon ? undefined : [...kind][0]}>
            {Icon && <Icon strokeWidth={2.8} />}
          </i>
        );
      })}
      {shown.length < kinds.length && <i data-value={`+${kinds.length - shown.length}`} />}
    </span>
  );
}
