import { isGm, isMine } from "../../../connection/current";
import { translator } from "../../../i18n";
import { team } from "../../../i18n/messages/team";
import type { Intent } from "../../../widgets/map/scene";
import { drawingOf, type PlaceOf } from "./drawing";
import { drafters, intentionOf, teamForecast } from "./sight";
import { shownSteps, type ShownStep } from "./steps";

const say = translator(team);

export function shownStepsOf(id: string): ShownStep[] {
  const intention = intentionOf(id);
  return intention ? shownSteps(id, intention, teamForecast()?.skipped) : [];
}

/** The GM's own screen is busy enough, so it gets the arrows without their words. */
export const teamIntents = (placeOf: PlaceOf, ids = drafters()): Intent[] =>
  ids.map((id) => {
    const drawing = { ...drawingOf(shownStepsOf(id), placeOf), colour: isMine(id) ? undefined : "var(--ink-300)" };
    if (isGm()) return { ...drawing, stretches: drawing.stretches.map((each) => ({ ...each, label: undefined })) };
    return isMine(id) ? { ...drawing, tag: say("mine") } : drawing;
  });
