import { Check, Flag, Flame, Timer, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Point } from "../../protocol";
import { classes } from "../../ui/controls";
import type { Camera } from "./camera";
import type { Marker, Scene } from "./scene";
import { Beyond, Outline, translateTo } from "./shapes";
import "./markers.css";

const ICONS = { open: Flag, urgent: Timer, done: Check, missed: X, hazard: Flame };
const MOST_PIPS = 8;
const EDGE_PX = 22;
const [ICON_PX, PLATE_HEIGHT_PX, COUNTDOWN_PX, LETTER_PX, SMALL_LETTER_PX] = [36, 44, 92, 8, 6];
const [NARROWEST_PX, WIDEST_PX] = [124, 190];

/** A marker stands `from` a spot on screen, and its plate is `at` another if there was room. */
export interface Plated {
  marker: Marker;
  from: Point;
  size: Point;
  at?: Point;
}

const sizeOf = ({ name, whySecret = "", note = whySecret, progress, roundsLeft }: Marker): Point => [
  Math.min(
    WIDEST_PX,
    Math.max(NARROWEST_PX, name.length * LETTER_PX + 22, note.length * SMALL_LETTER_PX + (progress ? 56 : 22)),
  ) + (roundsLeft ? COUNTDOWN_PX : 0),
  PLATE_HEIGHT_PX,
];

/** A plate goes below its marker, or above, or beside it, as near as there is room. */
function spotsAround([x, y]: Point, [width, height]: Point, enlargement: number): Point[] {
  const spots = [14, 44, 80].flatMap((gap): Point[] => {
    const [right, down] = [(ICON_PX + width) / 2 + gap, (ICON_PX + height) / 2 + gap];
    const rows = [0, width / 3, -width / 3].flatMap((aside): Point[] => [
      [aside, down],
      [aside, -down],
    ]);
    return [...rows, [right, 0], [-right, 0]];
  });
  return spots.map(([dx, dy]) => [x + dx * enlargement, y + dy * enlargement]);
}

/** These are the plates as captions still to be placed, none lower than `bottom`. A landmark's icon stays in sight. */
export function platesOf(markers: Marker[], camera: Camera, bottom: number, landmarks: Point[] = []) {
  const { toScreen, enlargement, size: view } = camera;
  const inSight = (at: Point) =>
    at.map((place, axis) => Math.max(EDGE_PX, Math.min((view[axis] ?? 0) - EDGE_PX, place))) as Point;
  return markers.map((marker) => {
    const [place, size] = [toScreen(marker.at), sizeOf(marker)];
    const from = landmarks.includes(marker.at) ? inSight(place) : place;
    const spots = spotsAround(from, size, enlargement).filter(([, y]) => y + (size[1] * enlargement) / 2 < bottom);
    return { marker, from, size, spots, text: "" };
  });
}

/** No caption may cover a marker's icon, any more than a pawn. */
export const iconsOf = (markers: Marker[], { toScreen, enlargement }: Camera) =>
  markers.map(({ at }) => ({ at: toScreen(at), size: ICON_PX * enlargement, label: "" }));

/** A plate that finds no room is left out, and the scene is told, so that it can list that marker elsewhere. */
export function Markers({ placed, camera, onPlated }: { placed: Plated[]; camera: Camera } & Pick<Scene, "onPlated">) {
  const plated = placed.flatMap(({ marker, at }) => (at ? [marker.id] : []));
  useLayoutEffect(() => {
    onPlated?.(plated);
    return () => onPlated?.([]);
  }, [plated.join()]);
  return (
    <>
      <svg aria-hidden>
        {placed.map(({ marker: { id, area, look }, from, at }) => (
          <g key={id} class={`marker is-${look}`}>
            {area && <Outline shape={area} camera={camera} look="is-threatened" />}
            {at && <path class="marker__line" d={`M${from.join()}L${at.join()}`} />}
          </g>
        ))}
      </svg>
      {placed.map(({ marker, from, at, size }) => {
        const [Icon, look] = [
          ICONS[marker.look],
          classes("pin marker", `is-${marker.look}`, marker.secret && "is-secret"),
        ];
        return [
          <span key={marker.id} class={look} style={translateTo(from)} aria-hidden>
            <i class="marker__icon">
              <Icon strokeWidth={2.6} />
            </i>
            <Beyond from={from} to={camera.toScreen(marker.at)} />
          </span>,
          at && (
            <span key={`${marker.id} plate`} class={look} style={translateTo(at)}>
              <Plate marker={marker} width={size[0]} />
            </span>
          ),
        ];
      })}
    </>
  );
}

function Plate({ marker, width }: { marker: Marker; width: number }) {
  const { name, progress, roundsLeft, note, secret, onPress } = marker;
  const [done = 0, needed = 0] = progress ?? [];
  const style = { width: `${width / 16}rem` };
  const words = (
    <>
      <span class="plate__text">
        <b>{name}</b>{" "}
        <small>
          {needed <= MOST_PIPS &&
            !secret &&
            !note &&
            Array.from({ length: needed }, (_, index) => (
              <i key={index} class={index < done ? "is-full" : undefined} />
            ))}
          {[progress && `${done}/${needed}`, note, secret && (marker.whySecret ?? t("objective.secret"))]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>{" "}
      {roundsLeft && (
        <span class="plate__countdown">
          <b>{roundsLeft}</b> {t("objective.left", { count: roundsLeft })}
        </span>
      )}
    </>
  );
  return onPress ? (
    <button
      type="button"
      class="plate"
      style={style}
      onPointerDown={(event) => event.stopPropagation()}
      onClick={onPress}
    >
      {words}
    </button>
  ) : (
    <span class="plate" style={style}>
      {words}
    </span>
  );
}
