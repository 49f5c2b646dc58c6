import { rasterised } from "../../browser/rasterised";
import { upload } from "../../connection/upload";
import { mapAddress } from "../../content/maps";
import type { TableGrant, Uploaded } from "../../protocol";

/** A JPEG is several times lighter to send than a PNG of the same halftones. */
const FORMAT = { type: "image/jpeg", quality: 0.92 };

export const drawnMap = (encounter: string): Promise<Blob> => rasterised(mapAddress(encounter), FORMAT);

/** This uploads a ready-made encounter's map as an ordinary background, and returns the image's id. */
export async function uploadDrawnMap(
  picture: Blob,
  { table, token }: Pick<TableGrant, "table" | "token">,
): Promise<string> {
  return (await upload<Uploaded>(`tables/${table}/images?purpose=background`, token, picture)).image;
}
