import { combatant, everyone, fight, takesTurns } from "../../../connection/current";
import type { EncounterEnded } from "../../../protocol";

/** This is the outcome if a whole side has fallen. It is only ever a suggestion, because objectives may remain. */
export function outcomeByKnockOuts(): EncounterEnded["outcome"] {
  const fighters = everyone()
    .filter(takesTurns)
    .flatMap((id) => combatant(id) ?? []);
  const fallen = (heroes: boolean) => {
    const side = fighters.filter((each) => each.side !== "neutral" && (each.side === "heroes") === heroes);
    return side.length > 0 && side.every(({ out }) => out);
  };
  const { waves = [], cues = [] } = fight();
  const isToCome = waves.some(({ cue }) => !cues.find(({ id }) => id === cue)?.content.falls);
  if (fallen(false) && !isToCome) return "victory";
  return fallen(true) ? "defeat" : undefined;
}

export const isLostToADeadline = (): boolean => Object.values(fight().objectives).some(({ defeat }) => defeat);

/** Beating the foes is no victory while a deadline runs, or once one has been missed. */
export function likelyOutcome(): EncounterEnded["outcome"] {
  const objectives = Object.values(fight().objectives);
  const allMet = objectives.length > 0 && objectives.every(({ progress, needed }) => progress >= needed);
  if (isLostToADeadline() || outcomeByKnockOuts() === "defeat") return "defeat";
  if (objectives.some(({ missed, rounds_left: left }) => missed ?? left)) return undefined;
  return outcomeByKnockOuts() ?? (allMet ? "victory" : undefined);
}
