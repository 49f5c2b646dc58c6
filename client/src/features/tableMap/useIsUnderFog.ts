import { useEffect, useState } from "preact/hooks";
import { view } from "../../connection/current";
import type { FogView, Point } from "../../protocol";

/** The mask is the picture that the map draws: white where there is fog, and centred on the origin. */
async function covers({ mask, metres, beyond }: FogView, place: Point): Promise<boolean> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${mask}` });
  await image.decode();
  const [x, y] = place.map((each) => Math.floor((each / metres + 0.5) * image.width)) as Point;
  if (Math.min(x, y) < 0 || Math.max(x, y) >= image.width) return beyond;
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, -x, -y);
  return !!context?.getImageData(0, 0, 1, 1).data[0];
}

/** This tells whether the map shows fog over a place. What the players then see is for the server to decide. */
export function useIsUnderFog(place?: Point): boolean {
  const { fog } = view();
  const [isCovered, setCovered] = useState(false);
  useEffect(() => {
    // Masks can be decoded out of order.
    let isLatest = true;
    if (fog && place) void covers(fog, place).then((found) => isLatest && setCovered(found));
    return () => void (isLatest = false);
  }, [fog, place?.join()]);
  return !!fog && !!place && isCovered;
}
