import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Point } from "../../protocol";
import { classes } from "../../ui/controls";
import { initialsOf, shortName } from "../../ui/shortNames";
import { staysClear, type Border } from "./borders";
import { CLOSE_SCALE, FAR_SCALE, type Camera } from "./camera";
import { spreadOut, type Box, type Room } from "./crowding";
import { Conditions, Figures } from "./Figures";
import { onItsSideOfRims } from "./rims";
import type { DragProps, Part, Pawn } from "./scene";
import { Beyond, translateTo } from "./shapes";
import { useSlide } from "./useSlide";

const NOTICE_PX = 52;
const [CLOSE_PX, NEAR_PX, FAR_PX] = [52, 42, 30];
const EDGE_PX = 24;
const PADDING_PX = 8;
const OVERHANG_PX = 10;
const SIZES = { small: 0.75, normal: 1, large: 1.45, huge: 2 };

interface Props extends DragProps {
  marked: string[];
  withButtons: boolean;
  onActivate: (pawn: Pawn) => void;
}

/** `at` and `size` are in pixels here, while the pawn's own place is in metres. */
export interface Drawn extends Room {
  pawn: Pawn;
  at: Point;
  label: string;
  size: number;
  /** The pawn is out of view, and is drawn at the edge. */
  isAtEdge?: boolean;
}

/** A name that the map's side would cut gives way to its pawn's number. Its padding may be cut. */
const beyondTheSides = ({ size: [width, height] }: Camera): Box[] =>
  width ? [-1, 1].map((side) => [width / 2 + side * (width + PADDING_PX), height / 2, width, height]) : [];

const aboveAndBelow = ({ size: [width, height] }: Camera): Box[] =>
  [-1, 1].map((side) => [width / 2, height / 2 + side * (height + PADDING_PX / 2), width, height]);

export const underNotice = ({ size: [width, height] }: Camera): Box => [width / 2, height, width, 2 * NOTICE_PX];

const sizeAt = ({ scale }: Camera) => (scale < FAR_SCALE ? FAR_PX : scale < CLOSE_SCALE ? NEAR_PX : CLOSE_PX);

/**
 * Pawns keep their size at any zoom, so those in a crowd are drawn a little aside. The order is kept. Those that
 * stand on an `inReach` place outside the view are drawn at its edge. Such a view cannot be panned, so whoever its
 * edge would cut is drawn there too, unless that would put them on terrain.
 */
export function layOut(
  pawns: Pawn[],
  borders: Border[],
  camera: Camera,
  inReach?: Point[],
  covered: Box[] = [],
  areas: Part[] = [],
): Drawn[] {
  const [width, height] = camera.size;
  const sizeOf = (pawn: Pawn) => camera.enlargement * sizeAt(camera) * SIZES[pawn.size ?? "normal"];
  function kept(pawn: Pawn, [x, y]: Point): Point {
    const margin = Math.max(EDGE_PX, (sizeOf(pawn) + OVERHANG_PX) / 2);
    const within = (place: number, length: number, least = margin) => Math.max(least, Math.min(length - least, place));
    if (!width || !inReach) return [x, y];
    const inside: Point = [within(x, width, sizeOf(pawn) / 2 + OVERHANG_PX), within(y, height)];
    const isCut = Math.min(x, y, width - x, height - y) > -margin;
    const isShown = inReach.includes(pawn.at) || (isCut && staysClear(borders, [x, y], inside, sizeOf(pawn)));
    return isShown ? inside : [x, y];
  }
  const placeOf = (pawn: Pawn, wanted: Point) =>
    onItsSideOfRims(areas, camera, camera.toScreen(pawn.at), kept(pawn, wanted), sizeOf(pawn));
  const priority = ({ pawn }: Drawn) => (pawn.active ? 0 : pawn.out ? 2 : 1);
  const present = pawns.map((pawn) => ({
    pawn,
    at: placeOf(pawn, camera.toScreen(pawn.at)),
    size: sizeOf(pawn),
    overhang: pawn.figures ? camera.enlargement * (camera.scale < FAR_SCALE ? OVERHANG_PX / 2 : OVERHANG_PX) : 0,
    wantsButton: !!pawn.button,
    givesWay: pawn.out,
    label: [shortName(pawn.name), ...(camera.scale < FAR_SCALE ? [] : pawn.notes)].filter(Boolean).join(" · "),
    brief: shortName(pawn.name),
  }));
  const spread = spreadOut(
    present.toSorted((a, b) => priority(a) - priority(b) || b.size - a.size),
    camera.enlargement,
    [...covered, ...beyondTheSides(camera), ...(inReach ? aboveAndBelow(camera) : [])],
    borders,
  );
  const drawn = new Map(spread.map((each) => [each.pawn, each]));
  return present.map((each) => {
    const placed = drawn.get(each.pawn) ?? each;
    // A crowd may have pushed the pawn back over the edge.
    const at = placeOf(each.pawn, placed.at);
    const isAtEdge = inReach?.includes(each.pawn.at) && each.at.join() !== camera.toScreen(each.pawn.at).join();
    // A name would be cut by the edge, so the pawn's number stands in for it.
    return isAtEdge ? { ...placed, at, isAtEdge, side: undefined } : { ...placed, at };
  });
}

/** Unless a `least` size is given, only a pawn's face counts. Its button is larger, and covers metres of ground. */
export function pawnUnder(drawn: Drawn[], camera: Camera, place: Point, least = 0): Pawn | undefined {
  const [x, y] = camera.toScreen(place);
  const pixelsTo = ({ at }: Drawn) => Math.hypot(at[0] - x, at[1] - y);
  const under = drawn.filter((each) => pixelsTo(each) <= Math.max(each.size, least) / 2);
  return under.toSorted((a, b) => pixelsTo(a) - pixelsTo(b))[0]?.pawn;
}

/** The map handles the pointer, so `onActivate` is only for the keyboard. */
export function Pawns({ drawn, ...shared }: Props & { drawn: Drawn[] }) {
  const { drag } = shared;
  const group = useComputed(() => drag.value?.group?.ids).value;
  const ids = new Set(group?.filter((id) => id !== drag.peek()?.id));
  const buttons = (follows: boolean) =>
    drawn
      .filter(({ pawn }) => ids.has(pawn.id) === follows)
      .map((each) => <PawnButton key={each.pawn.id} {...each} {...shared} follows={follows} />);
  return (
    <>
      {buttons(false)}
      {group && (
        <Followers drawn={drawn} drag={drag} camera={shared.camera}>
          {buttons(true)}
        </Followers>
      )}
    </>
  );
}

/** The rest of a dragged group moves as one layer, so that thirty pawns cost a frame no more than two. */
function Followers({
  drawn,
  drag: { value: drag },
  camera: { scale },
  children,
}: DragProps & { drawn: Drawn[]; children: ComponentChildren }) {
  const leader = drawn.find(({ pawn }) => pawn.id === drag?.id)?.pawn;
  const offset = (axis: 0 | 1) => (drag && leader ? (drag.to[axis] - leader.at[axis]) * scale : 0);
  return (
    <span class="pin is-on-top is-held" style={translateTo([offset(0), offset(1)])}>
      {children}
    </span>
  );
}

function PawnButton(props: Props & Drawn & { follows: boolean }) {
  const { pawn, at, label, side, buttonBelow, follows, camera, drag, marked, withButtons, onActivate } = props;
  const { id, name, out, button, size = "normal" } = pawn;
  const draggedTo = useComputed(() => (drag.value?.id === id ? drag.value.to : undefined)).value;
  const pin = useSlide(draggedTo ?? pawn.at, camera.scale, !!draggedTo || follows);
  const isUnderDrag = useComputed(() => drag.value?.onto === id).value;
  const look = classes(
    "pawn",
    pawn.active && "is-active",
    out && "is-out",
    pawn.hidden && "is-hidden",
    (isUnderDrag || marked.includes(id)) && "is-marked",
    pawn.airborne && "is-airborne",
    pawn.faint && "is-faint",
    (!!draggedTo || follows) && "is-dragged",
  );
  return (
    <span
      ref={pin}
      data-arrows={withButtons || undefined}
      class={classes(
        "pin pin--pawn",
        `is-${size}`,
        pawn.foe && "is-foe",
        (pawn.active || !!draggedTo) && "is-on-top",
        out && "is-underneath",
        !!draggedTo && "is-held",
      )}
      style={{ ...translateTo(draggedTo ? camera.toScreen(draggedTo) : at), "--size": SIZES[size] }}
    >
      <button
        type="button"
        class={look}
        data-pawn={id}
        data-drags={!!pawn.drag}
        data-number={side ? undefined : (/\d+(?=\)?$)/.exec(name)?.[0] ?? initialsOf(name))}
        aria-label={name}
        title={[name, ...pawn.notes].join(" · ")}
        onClick={(event) => event.detail === 0 && onActivate(pawn)}
      >
        {pawn.face}
        {pawn.figures && <Figures {...pawn.figures} losing={pawn.losing} />}
        {!!pawn.conditions?.length && <Conditions kinds={pawn.conditions} />}
      </button>
      {props.isAtEdge && !draggedTo && <Beyond from={at} to={camera.toScreen(pawn.at)} />}
      {side && <span class={classes("caption caption--name", side < 0 && "is-above", out && "is-out")}>{label}</span>}
      {button && buttonBelow && withButtons && !draggedTo && (
        <span
          class="pawn-button"
          style={{ top: `${buttonBelow}px` }}
          onPointerDown={(event) => event.stopPropagation()}
        >
          <button type="button" class="button button--foe" aria-label={button.name} onClick={button.onPress}>
            <button.icon size={16} aria-hidden />
            {button.text}
          </button>
        </span>
      )}
    </span>
  );
}
