import { useSignal } from "@preact/signals";
import {
  BrickWall,
  Cast,
  Circle,
  CloudFog,
  Pencil,
  Image,
  MapPin,
  Maximize,
  MousePointer2,
  Move,
  Ruler,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed, t } from "../../i18n";
import type { Point, Shape } from "../../protocol";
import { Button, IconButton, toggled } from "../../ui/controls";
import { Arrows } from "./Arrows";
import { CLOSE_SCALE, FAR_SCALE, isSameSpot, NUDGES, useCamera, type Area } from "./camera";
import { FogLayer } from "./Fog";
import { FogCursor, FogNotice, useFogging } from "./fogging";
import { PenNotice, Strokes, useFreehand } from "./Freehand";
import { encloses, footOf, metresBetween } from "./geometry";
import { Background, Captions, Drawings, ScaleBar, Terrains } from "./Ground";
import { arrowsOf, Drafts, Ghosts, ghostsOf, IntentLabels, IntentStops } from "./Intent";
import "./map.css";
import "./shapes.css";
import "./pins.css";
import { layOut, Pawns, pawnUnder } from "./Pawns";
import type { Aim, Drag, DragProps, Fogger, Pawn, Pen, Scene, ShapeRequest } from "./scene";
import { Box, groupOf, inBox } from "./selection";
import { Arrow, Caption, Outline, translateTo } from "./shapes";
import { Trail } from "./Trail";
import { useBox } from "./useBox";

const TOOLS = {
  select: MousePointer2,
  ruler: Ruler,
  circle: Circle,
  wall: BrickWall,
  pen: Pencil,
  ping: MapPin,
  place: Move,
  fog: CloudFog,
};
type Tool = keyof typeof TOOLS;
const TAP_PX = 6;
const FINGER_PX = 44;

const buttonUnder = (event: Event) => (event.target as Element).closest<HTMLElement>("[data-pawn]")?.dataset.pawn;

/** A tool or a button is shown only if its callback is given. */
interface Props {
  scene: Scene;
  label?: string;
  aim?: Aim | null;
  /** Whenever this changes, the tool in hand is put down, so that the next tap goes to the aim. */
  aimCount?: number;
  request?: ShapeRequest | null;
  /** The camera stays on these places, and the user cannot pan it away except to aim. */
  framed?: Point[];
  /** These are framed too if there is room. If not, whoever stands there is drawn at the edge. */
  nearby?: Point[];
  /** The map keeps its scale once a place is picked, even if its box then changes size. */
  holdsAim?: boolean;
  /** This is shown along the bottom, unless something is being drawn or aimed. */
  notice?: ComponentChildren;
  /** This adds the tool that puts any pawn, or several, anywhere. */
  canPlace?: boolean;
  /** This leaves out the tools that draw an area or a wall. */
  withoutShapes?: boolean;
  /** The caller draws this beside a dragged pawn, because only the caller knows what dropping it would do. */
  DragCaption?: FunctionComponent<DragProps>;
  onOpen: (pawn: string) => void;
  /** The pawn stays under the pointer until the promise settles, so that it does not jump back meanwhile. */
  onDrop: (drag: Drag) => Promise<void>;
  pen?: Pen;
  fogger?: Fogger;
  onPing?: (at: Point) => void;
  onSteer?: (shown: Area) => void;
  onEditBackground?: () => void;
  onMakeTerrain?: (shape: Shape) => void;
}

/** The map draws a scene and reports gestures. It reads nothing from the table, so that any feature can use it. */
export function BattleMap(props: Props) {
  const { scene, aim, canPlace, DragCaption, onOpen, onDrop, onPing, onEditBackground, onMakeTerrain } = props;
  const { request, notice, pen, fogger, onSteer } = props;
  const { pawns, wallThickness, strokes = [], steered, needed = [], drafts = [] } = scene;
  const pawnWith = (id?: string) => pawns.find((pawn) => pawn.id === id);
  const surface = useRef<HTMLDivElement>(null);
  const press = useRef<{ x: number; y: number; at: Point; pawn?: Pawn; grabbed?: Pawn; moved: boolean } | null>(null);
  const [tool, setTool] = useState<Tool>("select");
  useLayoutEffect(() => setTool("select"), [props.aimCount]);
  // This component never reads the signal while rendering, so a moving finger redraws only what follows it.
  const drag = useSignal<Drag | null>(null);
  const setDrag = (next: Drag | null) => (drag.value = next);
  const [segment, setSegment] = useState<[Point, Point] | null>(null);
  const [picked, setPicked] = useState<string[]>([]);
  const [box, setBox] = useState<[Point, Point] | null>(null);
  const selected = box ? inBox(pawns, box) : picked.filter(pawnWith);
  const drawing = tool === "ruler" || tool === "circle" || tool === "wall";
  const places = props.framed ?? [
    ...[...pawns, ...(scene.markers ?? [])].map(({ at }) => at),
    ...(scene.inSight ?? []),
  ];
  const takesDrags = drawing || tool === "pen" || tool === "place" || tool === "fog";
  const camera = useCamera(
    surface,
    places,
    () => takesDrags || (!!props.framed && !aim) || !!press.current?.grabbed,
    !!notice && !aim,
    props.nearby,
  );
  const freehand = useFreehand(strokes, camera, pen);
  const fogging = useFogging(camera, !!(scene.fog?.stored ?? scene.fog?.strokes?.length), fogger);
  const painter = tool === "pen" ? freehand : tool === "fog" ? fogging : undefined;
  useEffect(() => camera.recover(needed), [needed.join()]);
  useEffect(() => steered && camera.show(steered), [steered]);
  const [toolbar, underTools] = useBox(camera.size);
  const laidOut = layOut(pawns, camera, props.nearby, underTools);
  // A drafted step has an arrow and a label of its own, which the aim's would only double.
  const isAimDrafted = drafts.some(
    ({ tag, stretches }) => tag && stretches.some(({ to }) => to.join() === aim?.point?.join()),
  );
  const ghosts = ghostsOf(drafts, laidOut, camera);
  const bodies = [...laidOut, ...ghosts];
  const segmentOf = (from: Point, to: Point): [Point, Point] => [from, isSameSpot(camera, from, to) ? from : to];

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
    if (takesDrags || grabbed) surface.current?.setPointerCapture(event.pointerId);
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
    const isUnder = ({ at }: { at: Point }) =>
      Math.hypot(at[0] - to[0], at[1] - to[1]) * camera.scale <= (FINGER_PX / 2) * camera.enlargement;
    return {
      id,
      to,
      marker: scene.markers?.find((each) => each.look !== "hazard" && isUnder(each))?.id,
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

  const length = (segment && metresBetween(...segment)) ?? 0;
  const drawn: Shape | null =
    !segment || !length || tool === "ruler"
      ? null
      : tool === "circle"
        ? { centre: segment[0], diameter: Math.min(1000, 2 * length) }
        : { start: segment[0], end: segment[1] };
  const enclosed = pawns.filter(({ at }) => drawn && encloses(drawn, at, wallThickness));
  const tools = (Object.keys(TOOLS) as Tool[]).filter(
    (each) =>
      (each !== "place" || canPlace) &&
      !(props.withoutShapes && (each === "circle" || each === "wall")) &&
      (each !== "pen" || pen) &&
      (each !== "fog" || fogger) &&
      (each !== "ping" || onPing) &&
      (each !== "circle" || !request?.straight),
  );
  const wantsAim = !!aim;
  useEffect(() => void (wantsAim && pickTool("select")), [wantsAim]);
  useEffect(() => void pickTool(request ? "wall" : "select"), [request]);
  const pickTool = (next: Tool) => [setTool(next), setSegment(null), setPicked([]), freehand.setErasing(false)];
  return (
    <>
      <div
        ref={surface}
        class={`map__surface is-${aim && tool === "select" ? "aiming" : tool} ${camera.scale < FAR_SCALE ? "is-far" : camera.scale < CLOSE_SCALE ? "" : "is-close"}`}
        tabIndex={0}
        role="application"
        aria-label={props.label ?? t("map.label")}
        {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
        onPointerCancel={cancel}
      >
        <svg class="map__ground" aria-hidden>
          <Background camera={camera} of={scene.background} />
          <Terrains scene={scene} camera={camera} />
          <FogLayer fog={scene.fog} wet={fogging.wet} camera={camera} />
          <Strokes strokes={strokes} wet={freehand.wet} camera={camera} />
        </svg>
        <svg aria-hidden>
          {box && <Box corners={box} camera={camera} />}
          {tool === "fog" && <FogCursor fogging={fogging} camera={camera} />}
          <Drawings scene={scene} camera={camera} />
          {aim?.from && aim.point && !isAimDrafted && <Arrow from={aim.from} to={aim.point} camera={camera} />}
          {drawn && <Outline shape={drawn} {...{ camera, wallThickness }} look="is-area" />}
          {segment && tool === "ruler" && <Arrow from={segment[0]} to={segment[1]} camera={camera} />}
          <Drafts scene={scene} drawn={bodies} camera={camera} />
          <Arrows actions={scene.actions} drawn={laidOut} camera={camera} />
        </svg>
        <Ghosts ghosts={ghosts} />
        <Trail scene={scene} drag={drag} camera={camera} />
        <ScaleBar camera={camera} />
        <Captions scene={scene} camera={camera} drawn={bodies} withPlates={!props.holdsAim} hasNotice={!!notice} />
        <Pawns
          drawn={laidOut}
          camera={camera}
          drag={drag}
          marked={[
            ...enclosed.map(({ id }) => id),
            ...(aim?.caught ?? []),
            ...(scene.intent?.targets ?? []),
            ...selected,
          ]}
          withButtons={tool === "select" && !aim && !props.framed}
          onActivate={({ at, id }) => tap(at, id)}
        />
        {(aim?.shape ?? scene.intent) && (
          <svg class="map__draft" aria-hidden>
            {aim?.shape && <Outline shape={aim.shape} {...{ camera, wallThickness }} look={aim.look} />}
            <Arrows actions={arrowsOf(scene.intent)} drawn={laidOut} camera={camera} />
            {scene.intent && <IntentStops intent={scene.intent} camera={camera} />}
          </svg>
        )}
        {scene.intent && <IntentLabels intent={scene.intent} camera={camera} drawn={laidOut} />}
        {aim?.point && (
          <span class="pin" style={translateTo(camera.toScreen(aim.point))}>
            <i class="spot" />
          </span>
        )}
        {aim?.from && aim.point && (props.holdsAim || !isAimDrafted) && (
          <Caption at={aim.point} camera={camera} look="is-raised">
            {t("metres", { metres: metresBetween(aim.from, aim.point) ?? 0 })}
          </Caption>
        )}
        {DragCaption && <DragCaption drag={drag} camera={camera} />}
        {segment && (
          <Caption at={drawn ? footOf(drawn) : segment[1]} camera={camera} look="is-raised">
            {[
              t("metres", { metres: tool === "circle" ? 2 * length : length }),
              listed(enclosed.map(({ name }) => name)),
            ]
              .filter(Boolean)
              .join(" · ")}
          </Caption>
        )}
        {scene.pings.map(({ key, at, name, colour }) => (
          <span key={key} class="pin" style={translateTo(camera.withinSight(at))}>
            <i class="ping" style={{ "--tone": colour }} />
            <span class="caption is-raised" style={{ "--tone": colour }}>
              {name}
            </span>
          </span>
        ))}
      </div>
      <div ref={toolbar} class="map__tools" role="toolbar" aria-label={t("map.tools")}>
        {tools.map((each) => (
          <IconButton
            key={each}
            icon={TOOLS[each]}
            label={t(`tool.${each}`)}
            pressed={each === tool}
            onClick={() => pickTool(each)}
          />
        ))}
      </div>
      <div class="map__tools map__tools--view">
        <IconButton icon={ZoomIn} label={t("map.closer")} onClick={() => camera.zoomBy(1.5)} />
        <IconButton icon={ZoomOut} label={t("map.further")} onClick={() => camera.zoomBy(1 / 1.5)} />
        <IconButton icon={Maximize} label={t("map.fit")} onClick={camera.fit} />
        {onSteer && <IconButton icon={Cast} label={t("map.steer")} onClick={() => onSteer(camera.shown())} />}
        {onEditBackground && <IconButton icon={Image} label={t("map.background")} onClick={onEditBackground} />}
      </div>
      {request ? (
        <div class="map__notice">
          {drawn ? (
            <Button look="primary" onClick={() => request.onDrawn(drawn)}>
              {t("terrain.put")}
            </Button>
          ) : (
            <span role="status">{request.prompt}</span>
          )}
          <Button onClick={request.onCancel}>{t("cancel")}</Button>
        </div>
      ) : pen && tool === "pen" ? (
        <PenNotice {...{ strokes, freehand, pen }} />
      ) : fogger && tool === "fog" ? (
        <FogNotice {...{ fogging, fogger }} />
      ) : tool === "place" ? (
        <div class="map__notice" role="status">
          {t("map.selected", { count: selected.length })}
        </div>
      ) : onMakeTerrain && drawn ? (
        <div class="map__action">
          <Button look="primary" onClick={() => [onMakeTerrain(drawn), pickTool("select")]}>
            {t("terrain.make")}
          </Button>
        </div>
      ) : (
        notice && !aim && tool === "select" && <div class="map__notice">{notice}</div>
      )}
    </>
  );
}
