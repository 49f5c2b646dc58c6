import { signal } from "@preact/signals";
import { fight, isGm, takesPart } from "../../connection/current";
import { openDialog } from "../../ui/dialogs";
import { LazyMap } from "./map/LazyMap";
import { HazardDialog, ObjectiveDialog } from "./scenery/lazy";

/** These objectives and attacks have a plate on the map, and open from there rather than from the list. */
export const plated = signal<string[]>([]);
const onPlated = (ids: string[]) => void (plated.value = ids);

/** The id is an objective's or an attack's. A player can open only an objective that has more to tell. */
export function openerOf(id: string): (() => void) | undefined {
  const objective = fight().objectives[id];
  const tellsMore = objective?.challenge ?? objective?.power ?? objective?.aftermath;
  if (!isGm() && !(takesPart() && tellsMore)) return undefined;
  return () => openDialog(objective ? <ObjectiveDialog id={id} /> : <HazardDialog id={id} />);
}

/** The dialogs hold a map of their own, so the map cannot import them, and is handed them here. */
export const StageMap = () => <LazyMap plates={{ openerOf, onPlated }} />;
