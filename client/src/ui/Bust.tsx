import { classes } from "./controls";
import { campOf, Emblem, type Looks } from "./Emblem";
import { COLOURS } from "./faces/colours";
import type { Mood } from "./faces/shapes";
import { useDrawing } from "./faces/useDrawing";

/** A hero has the colour of their costume. Foes share one, so that the two sides are never confused. */
export function colourOf(of: Looks | undefined, side?: string): string {
  const camp = campOf(of, side);
  if (camp === "npcs") return "#6330c9";
  return COLOURS[of?.face?.colour ?? (camp === "heroes" ? "blue" : "grey")];
}

/** This fills its box, which must have a size: with head and shoulders for a face, or else with the round emblem. */
export function Bust({ of, side, mood = "calm" }: { of: Looks | undefined; side?: string; mood?: Mood }) {
  const face = of?.portrait ? undefined : of?.face;
  const Drawing = useDrawing(face)?.Drawing;
  return (
    <span class={classes("bust", mood === "out" && "is-fallen")} aria-hidden>
      {face && Drawing ? <Drawing face={face} mood={mood} crop="bust" /> : <Emblem of={of} side={side} />}
    </span>
  );
}

export const BustOnRays = ({ of, side }: { of: Looks; side?: string }) => (
  <span class="rays" style={{ "--ground": colourOf(of, side) }}>
    <Bust of={of} side={side} />
  </span>
);
