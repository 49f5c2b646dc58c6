import { signal } from "@preact/signals";
import { isGm, takesPart } from "../../../connection/current";
import type { ObjectiveView } from "../../../protocol";
import { openDialog } from "../../../ui/dialogs";
import { HazardDialog, ObjectiveDialog } from "./lazy";

/** These objectives and attacks have a plate on the map, and open from there rather than from the list. */
export const plated = signal<string[]>([]);

/** A player can open an objective only if it has more to tell. */
export const objectiveOpener = (
  id: string,
  { challenge, power, aftermath }: ObjectiveView,
): (() => void) | undefined =>
  isGm() || (takesPart() && (challenge ?? power ?? aftermath))
    ? () => openDialog(<ObjectiveDialog id={id} />)
    : undefined;

export const hazardOpener = (id: string): (() => void) | undefined =>
  isGm() ? () => openDialog(<HazardDialog id={id} />) : undefined;
