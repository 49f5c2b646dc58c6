import { useEffect, useState } from "preact/hooks";
import { view } from "../../connection/current";
import type { FogView, Point } from "../../protocol";
import type { Scene } from "../../widgets/map/scene";

const USUAL_HEIGHT_SHARE = 0.5;
const CELLS = 128;

/** These are two opposite corners of what is uncovered, leaving out whatever lies beside the picture. */
async function uncoveredCorners({ mask, metres, width_metres: width }: FogView, heightShare: number): Promise<Point[]> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${mask}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: CELLS, height: CELLS });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, CELLS, CELLS);
  const colours = context?.getImageData(0, 0, CELLS, CELLS).data ?? [];
  const inMetres = (cell: number) => ((cell + 0.5) / CELLS - 0.5) * metres;
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const [x, y] = [inMetres(cell % CELLS), inMetres(Math.floor(cell / CELLS))];
    if (colours[4 * cell] !== 0 || Math.abs(x) > width / 2 || Math.abs(y) > (width * heightShare) / 2) continue;
    xs.push(x);
    ys.push(y);
  }
  return xs.length ? [Math.min, Math.max].map((most) => [most(...xs), most(...ys)]) : [];
}

/** The camera starts on the whole picture, or on what the fog leaves of it to this seat. */
export function usePlacesInSight(background: Scene["background"]): Point[] {
  const fog = background?.tiled && !background.image ? view().fog : undefined;
  const [corners, setCorners] = useState<Point[]>([]);
  const [across, down] = background?.tiled?.size ?? [1, 1];
  useEffect(() => {
    // Masks can be decoded out of order.
    let isLatest = true;
    if (fog) void uncoveredCorners(fog, down / across).then((found) => isLatest && setCorners(found));
    return () => void (isLatest = false);
  }, [fog?.mask, down / across]);
  if (!background?.image) return fog ? corners : [];
  const metres = background.width_metres;
  return [-0.5, 0.5].map((half) => [half * metres, half * metres * USUAL_HEIGHT_SHARE]);
}
