import type { ComponentChildren } from "preact";
import type { Sheet } from "../../protocol";
import { BustOnRays } from "../../ui/Bust";
import type { Looks } from "../../ui/Emblem";
import { Chips, Segments } from "../../ui/quantities";

interface Props {
  of: Looks & { carried_vigour?: number[] };
  side?: string;
  /** Its energy and vigour are drawn as chips and segments. */
  sheet?: Sheet | null;
  children?: ComponentChildren;
}

/** The banner shows a character at the head of their sheet. */
export const Banner = ({ of, side, sheet, children }: Props) => (
  <div class="banner">
    <BustOnRays of={of} side={side} />
    <div class="banner__facts">
      {children}
      {sheet && <Chips count={sheet.energy} />}
      {sheet && <Segments count={of.carried_vigour?.[0] ?? sheet.vigour} of={sheet.vigour} />}
    </div>
  </div>
);
