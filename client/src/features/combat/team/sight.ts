import { isGm, isReplay, selected, view } from "../../../connection/current";
import type { IntentionView, TeamForecast } from "../../../protocol";

export const intentionOf = (id: string): IntentionView | undefined =>
  selected(`intention ${id}`, () => (isReplay() ? undefined : view().intentions[id]));

export const drafters = (): string[] => (isReplay() ? [] : Object.keys(view().intentions));

/** The GM has the opposition to play, and is shown the team's arrows but not its sums. */
export const teamForecast = (): TeamForecast | undefined =>
  selected("forecast", () => (isReplay() || isGm() ? undefined : view().forecast));

export const forecastLoss = (id: string): number =>
  selected(`loss ${id}`, () => teamForecast()?.targets.find(({ target }) => target === id)?.loss ?? 0);
