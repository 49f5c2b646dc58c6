import { combatant, everyone, takesTurns } from "../../connection/current";

export const isFoe = (id: string): boolean => !["heroes", "neutral", undefined].includes(combatant(id)?.side);

/** This reads only the seat's own view, so it is the same whether or not someone is hidden or still to come. */
export function areFoesInSightDown(): boolean {
  const foes = everyone().filter((id) => isFoe(id) && takesTurns(id));
  return foes.length > 0 && foes.every((id) => combatant(id)?.out);
}
