import type { Point } from "../../protocol";
import type { Camera } from "./camera";
import type { Part } from "./scene";

const STEP_PX = 4;

/**
 * A pawn that is drawn away from its `real` place must stay on its own side of each area's rim, or the picture would lie
 * about who is struck. One that is out of view slides along the edge. Places and `size` are in pixels.
 */
export function onItsSideOfRims(areas: Part[], camera: Camera, real: Point, shown: Point, size: number): Point {
  const discs = areas.filter((area) => "centre" in area);
  const isTrue = (place: Point, clearance: number) =>
    discs.every(({ centre, diameter }) => {
      const [x, y] = camera.toScreen(centre);
      const pastRim = (at: Point) => Math.hypot(at[0] - x, at[1] - y) - (diameter * camera.scale) / 2;
      return pastRim(real) > 0 ? pastRim(place) > clearance : pastRim(place) <= 0;
    });
  if (isTrue(shown, 0)) return shown;
  const isBeyond = (axis: 0 | 1) => real[axis] < 0 || real[axis] > camera.size[axis];
  if (!isBeyond(0) && !isBeyond(1)) return real;
  const along = isBeyond(0) ? 1 : 0;
  const places: Point[] = [];
  for (let pixels = size / 2; pixels <= camera.size[along] - size / 2; pixels += STEP_PX)
    places.push(along ? [shown[0], pixels] : [pixels, shown[1]]);
  const slide = (place: Point) => Math.abs(place[along] - shown[along]);
  return places.filter((place) => isTrue(place, size / 2)).toSorted((a, b) => slide(a) - slide(b))[0] ?? real;
}
