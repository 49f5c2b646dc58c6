import { t } from "../../i18n";
import type { Point } from "../../protocol";
import { classes } from "../../ui/controls";
import { useImage } from "../../ui/Emblem";
import { useHeightRatio } from "../../ui/useHeightRatio";
import type { Camera } from "./camera";
import { captionSize, placeCaptions } from "./crowding";
import { footOf } from "./geometry";
import { clearOf, labelsOf } from "./intentLabels";
import { iconsOf, Markers, platesOf } from "./Markers";
import type { Drawn } from "./Pawns";
import type { Part, Scene, Terrain, Tiled } from "./scene";
import { Outline, translateTo } from "./shapes";

/** A caption tries these places on a circle, as on a clock's face. */
const HOURS = [12, 6, 1, 11, 5, 7, 2, 10, 4, 8, 3, 9];
const BESIDE_PX = 26;
/** The tools stand along the top and the right of the map. */
const TOOLS_PX = 54;

/** The background is centred on the origin, so that changing its scale leaves the fight in the middle of it. */
export function Background({ camera, of: background }: { camera: Camera; of: Scene["background"] }) {
  const url = useImage(background?.image) ?? background?.meanwhile;
  const ratio = useHeightRatio(url);
  if (background?.tiled) return <Tiles {...background.tiled} metres={background.width_metres} camera={camera} />;
  if (!background || !url || !ratio) return null;
  const [width, height] = [background.width_metres, background.width_metres * ratio];
  const [x, y] = camera.toScreen([-width / 2, -height / 2]);
  return <image href={url} x={x} y={y} width={width * camera.scale} height={height * camera.scale} />;
}

function Tiles({ size: [across, down], tiles, metres, camera }: Tiled & { metres: number; camera: Camera }) {
  const corner = camera.toScreen([-metres / 2, (-metres * down) / across / 2]);
  return (
    <g class="tiles" transform={`translate(${corner.join()}) scale(${(metres * camera.scale) / across})`}>
      {tiles.map(({ key, url, box: [x, y, width, height] }) => (
        <image key={key} href={url} {...{ x, y, width, height }} />
      ))}
    </g>
  );
}

interface Props {
  scene: Scene;
  camera: Camera;
}

export const Terrains = ({ scene: { terrain, wallThickness }, camera }: Props) => (
  <>
    {terrain.flatMap(({ id, parts, kind }) =>
      parts.map((shape, index) => (
        <Outline key={`${id} ${index}`} {...{ shape, camera, wallThickness }} look={`is-${kind}`} />
      )),
    )}
  </>
);

export function Drawings({ scene: { rings, actions, wallThickness }, camera }: Props) {
  return (
    <>
      {rings.map(({ centre, metres, name }) => (
        <Outline key={name} shape={{ centre, diameter: 2 * metres }} camera={camera} look={`is-${name}`} />
      ))}
      {actions.flatMap(({ id, area = [] }) =>
        area.map((shape, index) => (
          <Outline key={`${id} ${index}`} {...{ shape, camera, wallThickness }} look="is-area" />
        )),
      )}
    </>
  );
}

const around = ([x, y]: Point, radius: number): Point[] =>
  HOURS.map((hour) => [x + radius * Math.sin((hour * Math.PI) / 6), y - radius * Math.cos((hour * Math.PI) / 6)]);

/** A terrain's caption goes at its foot if it can, or else somewhere else along its edge. */
function spotsOf(shape: Part, kind: Terrain["kind"], { toScreen, scale, enlargement }: Camera): Point[] {
  const foot = toScreen(footOf(shape));
  if ("at" in shape) return [foot, ...around(foot, BESIDE_PX * enlargement)];
  if ("centre" in shape) {
    const radii = [0, BESIDE_PX, 2 * BESIDE_PX].map((more) => (shape.diameter / 2) * scale + more * enlargement);
    return [foot, ...radii.flatMap((radius) => around(toScreen(shape.centre), radius))];
  }
  const [start, end] = [toScreen(shape.start), toScreen(shape.end)];
  const middle: Point = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
  const beside = (kind === "portal" ? [end, start] : [middle, end, start]).flatMap(([x, y]) =>
    [1, -1].map((side): Point => [x, y + side * BESIDE_PX * enlargement]),
  );
  return kind === "portal" ? beside : [foot, ...beside];
}

/** Only the spots in sight are kept, each moved inwards as far as it takes for the edge not to cut the caption. */
function keptWhole(text: string, spots: Point[], bottom: number, { size: [right], enlargement }: Camera): Point[] {
  const [width, height] = captionSize(text);
  const within = (place: number, length: number, end: number) =>
    Math.max((length * enlargement) / 2 + 2, Math.min(end - (length * enlargement) / 2 - 2, place));
  return spots
    .filter(([x, y]) => Math.min(x, y, right - x, bottom - y) >= 0)
    .map(([x, y]) => [within(x, width, right), within(y, height, bottom)]);
}

interface CaptionsProps extends Props {
  drawn: Drawn[];
  /** A small map has no tools, and shows its markers as icons alone. */
  isSmall: boolean;
  hasNotice: boolean;
  landmarks?: Point[];
}

/**
 * The labels of the action being chosen are placed first. A caption that has no room is left out, except that a
 * full-size map always names a terrain whose edge is in sight.
 */
export function Captions({
  scene: { terrain, rings, markers = [], drafts = [], intent, actions, onPlated },
  camera,
  drawn,
  isSmall,
  hasNotice,
  landmarks,
}: CaptionsProps) {
  const [[width, height], tools] = [camera.size, isSmall ? 0 : TOOLS_PX * camera.enlargement];
  const bottom = height - (hasNotice ? tools : 0);
  const underWay = [
    ...actions.flatMap(({ from, ends, strength }) =>
      from ? ends.map((to) => ({ from, to, strength: strength ?? undefined })) : [],
    ),
    ...(intent?.stretches ?? []),
  ];
  const faces = drawn.map(({ at }) => at);
  const isClear = clearOf([...drafts.flatMap(({ stretches }) => stretches), ...underWay], camera, faces);
  const obstacles = [...drawn, ...iconsOf(markers, camera)];
  // These may also stand in the margins that the other captions leave to the tools.
  const own = placeCaptions(
    labelsOf(intent ? [intent] : [], camera),
    obstacles,
    [0, 0, width, height],
    camera.enlargement,
  );
  const captions = [
    ...own.map(({ text, at }, index) => ({
      key: `intent ${index}`,
      text,
      look: "",
      spots: at ? [at] : [],
      isNeeded: true,
      isOnTop: true,
    })),
    ...terrain.map(({ id, name, kind, rank, parts }) => {
      const text = `${name} · ${t("rank.n", { rank })}`;
      const spots = keptWhole(
        text,
        parts.flatMap((part) => spotsOf(part, kind, camera)),
        bottom,
        camera,
      );
      return {
        key: id,
        text,
        look: `is-${kind}`,
        spots: isSmall ? spots.filter(isClear(text)) : spots,
        isNeeded: !isSmall,
      };
    }),
    ...platesOf(markers, camera, isSmall ? -Infinity : bottom, landmarks),
    ...labelsOf(isSmall ? [] : drafts, camera, underWay, faces).map(({ text, isTag, spots }, index) => ({
      key: `draft ${index}`,
      text,
      look: isTag ? "" : "is-drafted",
      spots,
      isNeeded: false,
    })),
    ...rings
      .filter(({ metres }) => metres * camera.scale > 44)
      .map(({ centre, metres, name }) => ({
        key: name,
        text: t(`map.${name}`, { metres }),
        look: "is-faint",
        spots: around(camera.toScreen(centre), metres * camera.scale).filter(isClear(t(`map.${name}`, { metres }))),
        isNeeded: false,
      })),
  ];
  const placed = placeCaptions(captions, obstacles, [0, tools, width - tools, bottom], camera.enlargement);
  return (
    <>
      {markers.length > 0 && <Markers placed={placed.filter((each) => "marker" in each)} {...{ camera, onPlated }} />}
      {placed
        .filter((each) => "look" in each)
        .map(
          ({ key, text, look, at, ...rest }) =>
            at && (
              <span key={key} class={classes("pin", "isOnTop" in rest && "is-on-top")} style={translateTo(at)}>
                <span class={`caption ${look}`}>{text}</span>
              </span>
            ),
        )}
    </>
  );
}

export function ScaleBar({ camera: { scale } }: { camera: Camera }) {
  const metres = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => each * scale >= 48) ?? 500;
  return (
    <span class="map__scale" style={{ width: `${metres * scale}px` }}>
      {t("metres", { metres })}
    </span>
  );
}
