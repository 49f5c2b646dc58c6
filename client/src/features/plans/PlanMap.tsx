import { useState } from "preact/hooks";
import { newId } from "../../browser/newId";
import { t } from "../../i18n";
import { MAX_DIAMETER_METRES, MAX_PLANNED_STROKES, type Point, type Shape } from "../../protocol";
import { Choice, type Option } from "../../ui/controls";
import { useImage } from "../../ui/Emblem";
import { tenths } from "../../ui/numbers";
import { warn } from "../../ui/toasts";
import { useHeightRatio } from "../../ui/useHeightRatio";
import { BattleMap } from "../../widgets/map/BattleMap";
import { metresBetween } from "../../widgets/map/geometry";
import type { Aim, Drag, Pen, Scene } from "../../widgets/map/scene";
import { SizeChoice } from "../../widgets/map/SizeChoice";
import { foggerFor } from "./planFog";
import { changed, NEW_TERRAIN, type Planning } from "./planning";
import { groupsOf, HEROES, moved, planScene } from "./planScene";
import { doubtsAbout, isDrawn } from "./starting";
import "./planMap.css";

function penFor({ plan: { strokes = [] }, set }: Planning): Pen {
  return {
    hint: t("plan.pen"),
    onDraw(points) {
      if (strokes.length < MAX_PLANNED_STROKES) set({ strokes: [...strokes, { key: newId(), points }] });
      else warn(t("refusal.too_many", { limit: MAX_PLANNED_STROKES, what: t("thing.stroke"), bin: "false" }));
      return Promise.resolve();
    },
    onErase: (keys) => set({ strokes: strokes.filter(({ key }) => !keys.includes(key ?? "")) }),
  };
}

/** A picture that has just been uploaded is shown whole. With an older one, the view is better spent on the pawns. */
function useNewPictureCorners(background: Scene["background"]): Point[] | undefined {
  const [older] = useState(background?.image);
  const ratio = useHeightRatio(useImage(background?.image));
  if (!background || background.image === older || !ratio) return undefined;
  const half = background.width_metres / 2;
  return [-half, half].map((x): Point => [x, x * ratio]);
}

/** This is the fight's map, on a plan. What is picked above it can also be placed by taps, or from the keyboard. */
export function PlanMap({ plan, set }: Planning) {
  const { cast = [], extras = [], terrain = [] } = plan;
  const groups = groupsOf(plan);
  const things = [...groups, ...terrain.map(({ key, name }) => ({ id: `terrain ${key}`, name }))];
  const [wanted, setWanted] = useState(HEROES);
  const [form, setForm] = useState<"wall" | "circle">("wall");
  const [corner, setCorner] = useState<Point>();
  const [cursor, setCursor] = useState<Point>();
  const [aimCount, setAimCount] = useState(0);
  const picked = things.some(({ id }) => id === wanted) ? wanted : HEROES;
  const index = things.findIndex(({ id }) => id === picked);
  const [part, drawn] = [cast[index - 1], index - groups.length];
  const extra = index - 1 - cast.length;
  const pick = (id: string) => [setWanted(id), setCorner(undefined), setCursor(undefined)];

  const move = (ids: string[], to: (from: Point) => Point) => set(moved(plan, ids, to));
  const place = (at: Point) => move([picked], () => at);

  function onDrop({ id, to, group }: Drag) {
    move(group?.ids ?? [id], ([x, y]) => (group ? [tenths(x + group.by[0]), tenths(y + group.by[1])] : to));
    pick(id);
    return Promise.resolve();
  }

  function mark(at: Point) {
    setCorner(corner ? undefined : at);
    setCursor(at);
    const radius = metresBetween(corner, at);
    if (!corner || !radius) return;
    const round = form === "circle" && terrain[drawn]?.kind !== "portal";
    const shape = round
      ? { centre: corner, diameter: Math.min(MAX_DIAMETER_METRES, 2 * radius) }
      : { start: corner, end: at };
    set({ terrain: changed(terrain, drawn, { shape }) });
  }

  /** Terrain that is picked, and has no shape yet, takes the one that a tool has drawn. */
  function makeTerrain(shape: Shape) {
    if (drawn >= 0 && !isDrawn(terrain[drawn]?.shape)) set({ terrain: changed(terrain, drawn, { shape }) });
    else set({ terrain: [...terrain, { ...NEW_TERRAIN, key: newId(), inside: [], shape }] });
  }

  const scene = planScene(plan, picked);
  const corners = useNewPictureCorners(scene.background);
  const aim: Aim = {
    look: "is-area",
    caught: [],
    ...(drawn < 0
      ? { pick: (at, pawn) => (pawn ? pick(pawn) : place(at)), adjust: place }
      : { pick: mark, adjust: setCursor, point: cursor, firstEnd: corner, from: corner }),
  };
  return (
    <div class="plan__stage stack">
      <Choice
        label={t("plan.place")}
        options={things.map(({ id, name }): Option<string> => [id, name || t("plan.unnamed")])}
        chosen={[picked]}
        hint={t(drawn < 0 ? "plan.place.group" : `plan.place.${form}`)}
        onPick={(id) => [pick(id), setAimCount(aimCount + 1)]}
      />
      <div class="map plan__map">
        <BattleMap
          scene={corners ? { ...scene, inSight: corners } : scene}
          label={t("plan.map")}
          aim={aim}
          aimCount={aimCount}
          canPlace
          onOpen={pick}
          onDrop={onDrop}
          pen={penFor({ plan, set })}
          fogger={foggerFor({ plan, set })}
          onMakeTerrain={makeTerrain}
        />
      </div>
      {drawn >= 0 && (
        <Choice
          bare
          label={t("terrain.form")}
          options={(["wall", "circle"] as const).map((each) => [each, t(`tool.${each}`)])}
          chosen={[form]}
          onPick={setForm}
        />
      )}
      {part && <SizeChoice value={part.size} onPick={(size) => set({ cast: changed(cast, index - 1, { size }) })} />}
      {extras[extra] && (
        <SizeChoice value={extras[extra].size} onPick={(size) => set({ extras: changed(extras, extra, { size }) })} />
      )}
      {doubtsAbout(plan).map((doubt, place) => (
        <small key={place}>{doubt}</small>
      ))}
    </div>
  );
}
