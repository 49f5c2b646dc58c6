import { combatant, view } from "../../../connection/current";
import { paintFog } from "../../tableMap/paintFog";

/** The hole is wider than a pawn, and on a vast map wider than the fog's grain. */
const LEAST_METRES = 4;
const SHARE_OF_THE_MAP = 0.02;

export function uncoverAround(id: string): void {
  const centre = combatant(id)?.at;
  const diameter = Math.max(LEAST_METRES, SHARE_OF_THE_MAP * (view().fog?.width_metres ?? 0));
  if (centre) void paintFog({ covers: false, shape: { points: [centre], diameter } });
}
