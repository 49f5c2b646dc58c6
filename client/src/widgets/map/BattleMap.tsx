import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed, t } from "../../i18n";
import { MAX_DIAMETER_METRES, type Shape } from "../../protocol";
import { Arrows } from "./Arrows";
import { bordersOf } from "./borders";
import { CLOSE_SCALE, FAR_SCALE, useCamera } from "./camera";
import { isUnder } from "./crowding";
import { FogLayer } from "./Fog";
import { FogCursor, useFogging } from "./fogging";
import { Strokes, useFreehand } from "./Freehand";
import { encloses, footOf, metresBetween, partsOf } from "./geometry";
import { Background, Captions, Drawings, ScaleBar, Terrains } from "./Ground";
import { arrowsOf, Drafts, Ghosts, ghostsOf, IntentStops } from "./Intent";
import "./map.css";
import { Toolbars, ToolNotice } from "./MapTools";
import type { MapProps } from "./props";
import "./shapes.css";
import "./pins.css";
import "./captions.css";
import "./pawns.css";
import "./pings.css";
import { layOut, Pawns, underNotice } from "./Pawns";
import { Box } from "./selection";
import { Arrow, Caption, Outline, translateTo } from "./shapes";
import { takesDrags, type Tool } from "./tools";
import { Trail } from "./Trail";
import { useAimingKeys } from "./useAimingKeys";
import { useBox } from "./useBox";
import { useGestures, type Press } from "./useGestures";

/** The map draws a scene and reports gestures. It reads nothing from the table, so that any feature can use it. */
export function BattleMap(props: MapProps) {
  const { scene, aim, DragCaption, request, notice, pen, fogger } = props;
  const { pawns, wallThickness, strokes = [], steered, needed = [], drafts = [] } = scene;
  const surface = useRef<HTMLDivElement>(null);
  const toolbar = useRef<HTMLDivElement>(null);
  const press = useRef<Press | null>(null);
  const [tool, setTool] = useState<Tool>("select");
  const [setAside, putAside] = useState<Shape | null>(null);
  const places = props.framed ?? [
    ...[...pawns, ...(scene.markers ?? [])].map(({ at }) => at),
    ...(scene.inSight ?? []),
  ];
  const camera = useCamera(
    surface,
    places,
    () => takesDrags(tool) || (!!props.framed && !aim) || !!press.current?.grabbed,
    { toolbar, hasNotice: !!notice && !aim, nearby: props.nearby, landmarks: props.landmarks },
  );
  const freehand = useFreehand(strokes, camera, pen);
  const fogging = useFogging(camera, !!(scene.fog?.stored ?? scene.fog?.strokes?.length), fogger);
  useEffect(() => camera.recover(needed), [needed.join()]);
  useEffect(() => steered && camera.show(steered), [steered]);
  const underTools = useBox(toolbar, camera.size);
  const areas = [...partsOf(aim?.shape), ...scene.actions.flatMap(({ area }) => area ?? [])];
  const covered = [...underTools, ...(notice && !aim ? [underNotice(camera)] : [])];
  const aimedWall = aim?.shape && "start" in aim.shape && aim.look !== "is-portal" ? aim.shape : undefined;
  const laidOut = layOut(pawns, bordersOf(scene, camera, aimedWall), camera, props.nearby, covered, areas);
  // A pawn that has walked under the tools is as good as out of sight.
  const isOneCovered = laidOut.some((each) => isUnder(underTools, each));
  useLayoutEffect(() => (isOneCovered ? camera.refit() : undefined), [isOneCovered]);
  // A drafted step has an arrow and a label of its own, which the aim's would only double.
  const isAimDrafted = drafts.some(
    ({ tag, stretches }) => tag && stretches.some(({ to }) => to.join() === aim?.point?.join()),
  );
  // What a wall is meant to stop is drawn over it and over the pawns, which would hide it on a low map.
  const actions = <Arrows actions={scene.actions} drawn={laidOut} camera={camera} />;
  const ghosts = ghostsOf(drafts, laidOut, camera);
  const bodies = [...laidOut, ...ghosts];
  const gestures = useGestures(props, { tool, surface, press, camera, laidOut, freehand, fogging });
  const { drag, segment, box, selected, tap, onKeyDown } = gestures;

  const length = (segment && metresBetween(...segment)) ?? 0;
  const inHand: Shape | null =
    !segment || !length || tool === "ruler"
      ? null
      : tool === "circle"
        ? { centre: segment[0], diameter: Math.min(MAX_DIAMETER_METRES, 2 * length) }
        : { start: segment[0], end: segment[1] };
  const drawn = inHand ?? (request?.straight && setAside && "centre" in setAside ? null : setAside);
  const enclosed = pawns.filter(({ at }) => drawn && encloses(drawn, at, wallThickness));
  const wantsAim = !!aim;
  useAimingKeys(surface, wantsAim, onKeyDown);
  useEffect(() => void (wantsAim && pickTool("select")), [wantsAim]);
  useLayoutEffect(() => pickTool("select"), [props.aimCount]);
  useEffect(() => (request ? pickTool("wall") : dropShape()), [request]);

  /** A shape that could become terrain outlives its tool, until it is used, discarded or drawn again. */
  function pickTool(next: Tool) {
    if (inHand && (request ?? props.onMakeTerrain)) putAside(inHand);
    setTool(next);
    gestures.reset();
  }

  function dropShape() {
    pickTool("select");
    putAside(null);
  }

  return (
    <>
      <div
        ref={surface}
        class={`map__surface is-${aim && tool === "select" ? "aiming" : tool} ${camera.scale < FAR_SCALE ? "is-far" : camera.scale < CLOSE_SCALE ? "" : "is-close"}`}
        tabIndex={0}
        role="application"
        aria-label={props.label ?? t("map.label")}
        {...gestures.onPointer}
        onKeyDown={onKeyDown}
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
          {!aimedWall && actions}
        </svg>
        <Ghosts ghosts={ghosts} />
        <Trail scene={scene} drag={drag} camera={camera} />
        <ScaleBar camera={camera} />
        <Captions
          scene={scene}
          camera={camera}
          drawn={bodies}
          isSmall={!!props.holdsAim}
          hasNotice={!!notice}
          landmarks={props.landmarks}
        />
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
            {aimedWall && actions}
            <Arrows actions={arrowsOf(scene.intent)} drawn={laidOut} camera={camera} />
            {scene.intent && <IntentStops intent={scene.intent} camera={camera} />}
          </svg>
        )}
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
          <Caption at={inHand ? footOf(inHand) : segment[1]} camera={camera} look="is-raised">
            {[
              t("metres", { metres: tool === "circle" ? 2 * length : length }),
              inHand && listed(enclosed.map(({ name }) => name)),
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
      <Toolbars map={props} {...{ toolbar, camera, tool, pickTool }} />
      <ToolNotice map={props} {...{ tool, drawn, dropShape, selected, freehand, fogging }} />
    </>
  );
}
