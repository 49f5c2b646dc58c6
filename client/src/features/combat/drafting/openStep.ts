import type { DraftStep } from "../../../protocol";
import type { Draft } from "../composer/draft";
import { draftOf, isSameStep, type Forms } from "./reading";

/** This is the step that is open in the composer. An `index` past the last step is that of a new one. */
export interface OpenStep {
  index: number;
  /** The draft held this at that index, which tells whether it has since been changed from elsewhere. */
  step?: DraftStep;
  /** This is set once the player has tapped the step or its controls. */
  actor?: string;
  /** These are the player's own choices. Until there are any, the composer shows the step or else its default. */
  draft?: Draft;
  isUnsent?: boolean;
}

/** What was open stays so wherever its step now stands. If that is gone or changed, the last step opens. */
export function openAmong(steps: DraftStep[], forms: Forms, earlier?: OpenStep): OpenStep {
  if (earlier && !earlier.step && earlier.index >= steps.length) return { ...earlier, index: steps.length };
  const places = earlier?.step ? [earlier.index, ...steps.keys()] : [];
  const index = places.find((place) => isSameStep(steps[place], earlier?.step, forms));
  if (index !== undefined) return { ...earlier, index, step: steps[index] };
  const last = steps.at(-1);
  return last && draftOf(last, forms) ? { index: steps.length - 1, step: last } : { index: steps.length };
}
