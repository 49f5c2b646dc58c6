import type { ChoiceView, IntentionView, SkippedStep } from "../../../protocol";

/** A step `holds` unless it is refused, would fail, or could not follow the drafts before it. */
export interface ShownStep extends ChoiceView {
  holds: boolean;
}

/** What the actor is choosing stands for its whole draft, as it does in the forecast. */
export function shownSteps(actor: string, intention: IntentionView, skipped: SkippedStep[] = []): ShownStep[] {
  const { commands, steps, choosing } = intention;
  const all = choosing
    ? [choosing]
    : commands.flatMap((command, index) => (steps[index] ? [{ command, step: steps[index] }] : []));
  return all.map(({ command, step }, index) => ({
    command,
    step,
    holds: !step.refusal && !step.fails && !skipped.some((each) => each.actor === actor && each.index === index),
  }));
}

export const isBlow = ({ command: { type } }: ChoiceView): boolean => type === "attack" || type === "area_attack";
