import { signal } from "@preact/signals";
import type { RaiseTerrain, View } from "../protocol";

interface ReadyMadeNames {
  rewordingFor: (view: View | null) => <T>(value: T) => T;
  terrainRaisedBy: (power: string) => RaiseTerrain["kind"] | undefined;
}

/** This holds `content/readyMadeNames.ts` once it has been fetched. Until then, names are shown as they are stored. */
export const readyMadeNames = signal<ReadyMadeNames>();
