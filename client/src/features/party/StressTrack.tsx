import { STRESS_BOXES } from "../../protocol";
import { classes } from "../../ui/controls";
import "./stressTrack.css";

/** Stress beyond the boxes is drawn only once it is reached. */
export const StressTrack = ({ stress }: { stress: number }) => (
  <span class={classes("stress-track", stress >= STRESS_BOXES && "is-grave")} aria-hidden>
    {Array.from({ length: Math.max(STRESS_BOXES, stress) }, (_, index) => (
      <i key={index} class={classes(index < stress && "is-full")} />
    ))}
  </span>
);
