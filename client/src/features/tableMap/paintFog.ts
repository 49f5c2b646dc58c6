import { send, view } from "../../connection/current";
import type { PaintFog } from "../../protocol";

type Stroke = Pick<PaintFog, "covers" | "shape">;

/** A stroke names the map's picture, so that one which waits out a cut does not uncover the next map. */
export const fogCommand = (stroke: Stroke): PaintFog => ({
  type: "paint_fog",
  ...stroke,
  picture: view().table.background?.image ?? "",
});

export const paintFog = (stroke: Stroke) => send(fogCommand(stroke));
