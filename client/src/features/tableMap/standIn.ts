import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { view } from "../../connection/current";
import { useImage } from "../../ui/Emblem";

/** The map shows this picture while it is being uploaded as a table's background. It has an `image` once it is stored. */
export const standIn = signal<{ table: string; url: string; width_metres: number; image?: string } | undefined>(
  undefined,
);

export function useStandInUntilLoaded(): void {
  const loaded = useImage(view().table.background?.image);
  useEffect(() => {
    if (!loaded || !standIn.value) return;
    URL.revokeObjectURL(standIn.value.url);
    standIn.value = undefined;
  }, [loaded]);
}
