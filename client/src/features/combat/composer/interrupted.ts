import { characterOf, fight } from "../../../connection/current";
import type { Draft } from "./draft";

export const lastAction = () => fight().stack.findLast((frame) => frame.frame === "action");

/** Only the powers that this seat has seen can be named. */
export function knownPowersOf(id?: string) {
  const victim = characterOf(id);
  return victim?.sheet?.powers ?? victim?.known_powers ?? [];
}

/** Until one is picked, a disarm or a theft takes the power of the victim's paused action, which stops that action. */
export function powerTaken({ steal, targets: [victim] }: Draft): string | undefined {
  const paused = lastAction();
  const inUse = paused?.actor === victim ? knownPowersOf(victim).find(({ name }) => name === paused?.power) : undefined;
  return (steal ?? inUse?.id) || undefined;
}
