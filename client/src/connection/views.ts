import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type { Operation, View } from "../protocol";

export const patched = (view: View | null, patch: Operation[]): View =>
  immutableJSONPatch<View>(view, patch as JSONPatchDocument);

/** With what this seat alone is told laid over the rest. */
export const overlaid = (view: View): View => ({
  ...view,
  characters: { ...view.characters, ...view.private.characters },
  encounter: view.encounter && {
    ...view.encounter,
    combatants: { ...view.encounter.combatants, ...view.private.combatants },
  },
});
