import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../protocol";
import { toggled } from "../../ui/controls";
import { isSameSpot, NUDGES, type Camera } from "./camera";
import type { Fogging } from "./fogging";
import type { Freehand } from "./Freehand";
import { metresBetween } from "./geometry";
import { pawnUnder, type Drawn } from "./Pawns";
import type { MapProps } from "./props";
import type { Drag, Pawn } from "./scene";
import { groupOf, inBox } from "./selection";
import { drawsSegment, takesDrags, type Tool } from "./tools";

const TAP_PX = 6;
const FINGER_PX = 44;

const buttonUnder = (event: Event) => (event.target as Element).closest<HTMLElement>("[data-pawn]")?.dataset.pawn;

/** This is a pointer that is down. `x` and `y` are where it landed on screen, and `at` is that place on the map. */
export interface Press {
  x: number;
  y: number;
  at: Point;
  pawn?: Pawn;
  grabbed?: Pawn;
  moved: boolean;
}

interface Parts {
  tool: Tool;
  surface: RefObject<HTMLDivElement | null>;
  /** The map owns this, because its camera must not pan while a pawn is grabbed. */
  press: { current: Press | null };
  camera: Camera;
  laidOut: Drawn[];
  freehand: Freehand;
  fogging: Fogging;
}

/** This turns pointers and keys into what the tool in hand does, and holds the gesture that is under way. */
export function useGestures(props: MapProps, { tool, surface, press, camera, laidOut, freehand, fogging }: Parts) {
  const { scene, aim, onOpen, onDrop, onPing } = props;
  const { pawns } = scene;
  const pawnWith = (id?: string) => pawns.find((pawn) => pawn.id === id);
  // The map never reads the signal while rendering, so a moving finger redraws only what follows it.
  const drag = useSignal<Drag | null>(null);
  const setDrag = (next: Drag | null) => (drag.value = next);
  const [segment, setSegment] = useState<[Point, Point] | null>(null);
  const [picked, setPicked] = useState<string[]>([]);
  const [box, setBox] = useState<[Point, Point] | null>(null);
  const selected = box ? inBox(pawns, box) : picked.filter(pawnWith);
  const drawing = drawsSegment(tool);
  const painter = tool === "pen" ? freehand : tool === "fog" ? fogging : undefined;
  const segmentOf = (from: Point, to: Point): [Point, Point] => [from, isSameSpot(camera, from, to) ? from : to];
  const isUnderFinger = ({ at }: { at: Point }, [x, y]: Point) =>
    Math.hypot(at[0] - x, at[1] - y) * camera.scale <= (FINGER_PX / 2) * camera.enlargement;

  function tap(at: Point, pawn?: string) {
    const afar = laidOut.find((each) => each.isAtEdge && each.pawn.id === pawn)?.pawn;
    if (aim && afar) {
      camera.fit();
      return aim.pick(afar.at, pawn);
    }
    if (aim && props.holdsAim) camera.hold(at);
    if (drawing) setSegment(segmentOf(segment && !metresBetween(...segment) ? segment[0] : at, at));
    else if (tool === "ping") onPing?.(at);
    else if (painter) return;
    else if (tool === "place" && pawn) setPicked(toggled(selected, pawn));
    else if (tool === "place") void (selected[0] && onDrop(dragTo(selected[0], at)).then(() => setPicked([])));
    else if (aim && !(aim.firstEnd && isSameSpot(camera, aim.firstEnd, at))) aim.pick(at, pawn);
    else if (pawn && !aim) onOpen(pawn);
    else if (!aim) scene.markers?.find((each) => each.onPress && isUnderFinger(each, at))?.onPress?.();
  }

  function onPointerDown(event: PointerEvent) {
    const touched = camera.toWorld(event);
    // Buttons overlap in a crowd, so a face comes before a button, and a pawn that can be dragged before the others.
    const [face, button] = [pawnUnder(laidOut, camera, touched), pawnWith(buttonUnder(event))];
    const movable = laidOut.filter(({ pawn }) => pawn.drag);
    const grabbed = pawnUnder(movable, camera, touched, FINGER_PX) ?? (button?.drag ? button : undefined);
    // Only the ruler snaps to a pawn, because distances run from centre to centre.
    const at = (tool === "ruler" && face?.at) || touched;
    press.current =
      event.isPrimary && !event.button
        ? { x: event.clientX, y: event.clientY, at, pawn: face ?? button, grabbed, moved: false }
        : null;
    // A second finger starts a pinch, which ends the gesture.
    if (!press.current) return cancel();
    if (takesDrags(tool) || grabbed) surface.current?.setPointerCapture(event.pointerId);
    painter?.reach(at);
  }

  function cancel() {
    setDrag(null);
    setBox(null);
    painter?.cancel();
  }

  function dragTo(id: string, to: Point): Drag {
    const free = tool === "place" || pawnWith(id)?.drag !== "action";
    const others = laidOut.filter(({ pawn }) => pawn.id !== id && !pawn.out);
    return {
      id,
      to,
      marker: scene.markers?.find((each) => each.look !== "hazard" && isUnderFinger(each, to))?.id,
      free,
      onto: free ? undefined : pawnUnder(others, camera, to)?.id,
      group: groupOf(pawnWith(id), to, selected),
    };
  }

  function onPointerMove(event: PointerEvent) {
    const pressed = press.current;
    if (tool === "fog") fogging.hover(camera.toWorld(event));
    if (!pressed) return;
    pressed.moved ||= Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > TAP_PX;
    if (painter) painter.reach(camera.toWorld(event));
    else if (pressed.moved && drawing) setSegment(segmentOf(pressed.at, camera.toWorld(event)));
    else if (pressed.moved && pressed.grabbed) setDrag(dragTo(pressed.grabbed.id, camera.toWorld(event)));
    else if (pressed.moved && tool === "place") setBox([pressed.at, camera.toWorld(event)]);
  }

  function onPointerUp(event: PointerEvent) {
    const pressed = press.current;
    press.current = null;
    if (painter) painter.lift();
    else if (pressed && !pressed.moved) tap(pressed.at, pressed.pawn?.id);
    else if (box) {
      setPicked(selected);
      setBox(null);
    } else if (pressed && drag.value)
      void onDrop(dragTo(drag.value.id, camera.toWorld(event))).finally(() => setDrag(null));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (tool === "fog") return fogging.onKeyDown(event);
    const nudge = NUDGES[event.key];
    if (event.key === "Enter" && event.target === surface.current && aim?.point) aim.pick(aim.point);
    if (!nudge || !aim) return;
    event.preventDefault();
    const [x, y] = aim.point ?? aim.from ?? pawns.find(({ active }) => active)?.at ?? [0, 0];
    const metres = event.shiftKey ? 5 : 1;
    aim.adjust([x + nudge[0] * metres, y + nudge[1] * metres]);
  }

  function reset() {
    setSegment(null);
    setPicked([]);
    freehand.setErasing(false);
  }

  const onPointer = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: cancel };
  return { drag, segment, box, selected, tap, reset, onPointer, onKeyDown };
}
