import { combatant, fight } from "../../../connection/current";
import { isMet, isSecret } from "../../../connection/objectives";
import type { ObjectiveView } from "../../../protocol";
import { metresBetween } from "../../../widgets/map/geometry";

const NO_DEADLINE = 1000;
const roundsLeft = (objective: ObjectiveView) => objective.rounds_left ?? NO_DEADLINE;

/** These are the objectives that can still be worked on, those with the least time left first. */
export const openObjectives = (): [string, ObjectiveView][] =>
  Object.entries(fight().objectives)
    .filter(([, each]) => !isMet(each) && !each.missed && !isSecret(each))
    .sort(([, a], [, b]) => roundsLeft(a) - roundsLeft(b));

export const leastRoundsLeft = (): number | undefined => openObjectives()[0]?.[1].rounds_left;

/** The actor stands by an objective whose time is running out. */
export const isAtADeadline = (actor: string): boolean =>
  openObjectives().some(
    ([, { at, rounds_left: left }]) =>
      left && (metresBetween(combatant(actor)?.at, at) ?? Infinity) <= (fight().map?.reach ?? 0),
  );

/** Those within the actor's reach come first, then the most pressing, then the nearest. */
export function likelyObjectives(actor: string): [string, ObjectiveView][] {
  const metres = ({ at, anywhere }: ObjectiveView) => (anywhere ? 0 : (metresBetween(combatant(actor)?.at, at) ?? 0));
  const isAfar = (objective: ObjectiveView) => Number(metres(objective) > (fight().map?.reach ?? Infinity));
  return openObjectives().sort(
    ([, a], [, b]) => isAfar(a) - isAfar(b) || roundsLeft(a) - roundsLeft(b) || metres(a) - metres(b),
  );
}
