import { useSignal, type Signal } from "@preact/signals";
import { Brush, CircleDashed, Eye, EyeOff, PaintBucket, SquareDashed, Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { MAX_DIAMETER_METRES, MAX_STROKE_POINTS, type Point } from "../../protocol";
import { IconButton } from "../../ui/controls";
import { confirmThen } from "../../ui/dialogs";
import { isSameSpot, NUDGES, type Camera } from "./camera";
import { StrokeShape } from "./Fog";
import type { Fogger, FogStroke } from "./scene";

const FORMS = { brush: Brush, rectangle: SquareDashed, circle: CircleDashed };
type Form = keyof typeof FORMS;
const STEP_PX = 10;
const NUDGE_PX = 20;

const brushPx = ({ size: [width] }: Camera) => (width < 500 ? 36 : 56);

export interface Fogging {
  /** These strokes are not on the table yet. The last may still be under the pointer. */
  wet: Signal<FogStroke[]>;
  /** This is where the pointer or the keyboard is, and the first of the two taps that make a shape. */
  marks: Signal<{ cursor?: Point; first?: Point }>;
  form: Form;
  covers: boolean;
  set: (change: Partial<{ form: Form; covers: boolean }>) => void;
  shapeOf: (points: Point[]) => FogStroke["shape"];
  paint: (shape: FogStroke["shape"]) => void;
  hover: (at: Point) => void;
  reach: (at: Point) => void;
  lift: () => void;
  cancel: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A shape is dragged out, or made by two taps. The keyboard moves a cursor, and Enter taps there. */
export function useFogging(camera: Camera, hasFog: boolean, fogger?: Fogger): Fogging {
  const wet = useSignal<FogStroke[]>([]);
  const marks = useSignal<Fogging["marks"]["value"]>({});
  const [manner, setManner] = useState<{ form: Form; covers?: boolean }>({ form: "brush" });
  const { form, covers = !hasFog } = manner;
  const { current: gesture } = useRef<{ points: Point[]; stroke?: FogStroke }>({ points: [] });
  const without = (stroke?: FogStroke) => wet.peek().filter((each) => each !== stroke);

  function shapeOf(points: Point[]): FogStroke["shape"] {
    const [from = [0, 0], to = from] = [points[0], points.at(-1)] as [Point?, Point?];
    if (form === "brush") return { points, diameter: Math.round((10 * brushPx(camera)) / camera.scale) / 10 };
    if (form === "rectangle") return { corners: [from, to] };
    return { centre: from, diameter: Math.min(MAX_DIAMETER_METRES, 2 * Math.hypot(to[0] - from[0], to[1] - from[1])) };
  }
  function paint(shape: FogStroke["shape"]) {
    const stroke = { covers, shape };
    setManner({ form, covers });
    wet.value = [...wet.peek(), stroke];
    void fogger?.onPaint(stroke).finally(() => (wet.value = without(stroke)));
  }
  function cancel() {
    wet.value = without(gesture.stroke);
    [gesture.points, gesture.stroke] = [[], undefined];
  }
  function finish(points: Point[]) {
    const [from, to, { first }] = [points[0], points.at(-1), marks.peek()];
    if (!from || !to) return;
    const start = isSameSpot(camera, from, to) ? (first ?? to) : from;
    const isWhole = form === "brush" || !isSameSpot(camera, start, to);
    marks.value = { cursor: to, first: isWhole ? undefined : start };
    if (isWhole) paint(shapeOf(form === "brush" ? points : [start, to]));
  }
  function lift() {
    const { points } = gesture;
    cancel();
    finish(points);
  }
  const hover = (cursor: Point) => (marks.value = { ...marks.peek(), cursor });
  return {
    ...{ wet, marks, form, covers, shapeOf, paint, hover, lift, cancel },
    set(change) {
      setManner({ ...manner, ...change });
      marks.value = { cursor: marks.peek().cursor };
    },
    reach(at) {
      const last = gesture.points.at(-1);
      if (last && form === "brush" && Math.hypot(at[0] - last[0], at[1] - last[1]) * camera.scale < STEP_PX) return;
      // A long stroke goes on as a new one, since thinning it would uncover other places than those that were shown.
      if (gesture.points.length === MAX_STROKE_POINTS) lift();
      const before = gesture.points.length ? gesture.points : last ? [last] : [];
      gesture.points = [...(form === "brush" ? before : before.slice(0, 1)), at];
      const others = without(gesture.stroke);
      gesture.stroke = { covers, shape: shapeOf(gesture.points) };
      wet.value = [...others, gesture.stroke];
    },
    onKeyDown(event) {
      const [nudge, cursor] = [NUDGES[event.key], marks.peek().cursor ?? camera.shown().at];
      const metres = ((event.shiftKey ? 5 : 1) * NUDGE_PX) / camera.scale;
      if (nudge) hover([cursor[0] + nudge[0] * metres, cursor[1] + nudge[1] * metres]);
      else if (event.key === "Enter") finish([cursor]);
      else return;
      event.preventDefault();
    },
  };
}

/** This outlines what a tap would paint. */
export function FogCursor({ fogging: { marks, form, shapeOf }, camera }: { fogging: Fogging; camera: Camera }) {
  const { cursor, first } = marks.value;
  if (!cursor) return null;
  const [x, y] = camera.toScreen(cursor);
  return (
    <g class="fog__cursor">
      <circle cx={x} cy={y} r={form === "brush" ? brushPx(camera) / 2 : 4} />
      {first && (
        <g transform={`translate(${camera.toScreen([0, 0]).join()}) scale(${camera.scale})`}>
          <StrokeShape shape={shapeOf([first, cursor])} />
        </g>
      )}
    </g>
  );
}

export function FogNotice({ fogging: { form, covers, set, paint }, fogger }: { fogging: Fogging; fogger: Fogger }) {
  const verb = covers ? "cover" : "uncover";
  function paintAll() {
    const all = () => [paint(null), set({ covers: !covers })];
    if (covers || !fogger.isLive) all();
    else confirmThen(t("fog.uncover.all.sure"), t("fog.uncover.all"), all);
  }
  return (
    <div class="map__notice fog-tools" role="toolbar" aria-label={t("tool.fog")}>
      {(["uncover", "cover"] as const).map((each) => (
        <button
          key={each}
          type="button"
          class="icon-button fog-tools__verb"
          aria-label={t(`fog.${each}`)}
          aria-pressed={each === verb}
          onClick={() => set({ covers: each === "cover" })}
        >
          {each === "cover" ? <EyeOff size={20} aria-hidden /> : <Eye size={20} aria-hidden />}
          <span>{t(`fog.${each}`)}</span>
        </button>
      ))}
      <i />
      {(Object.keys(FORMS) as Form[]).map((each) => (
        <IconButton
          key={each}
          icon={FORMS[each]}
          label={t(`fog.${each}`)}
          pressed={each === form}
          onClick={() => set({ form: each })}
        />
      ))}
      <button type="button" class="icon-button fog-tools__verb" aria-label={t(`fog.${verb}.all`)} onClick={paintAll}>
        <PaintBucket size={20} aria-hidden />
        <span>{t("fog.all")}</span>
      </button>
      <small role="status">{t("fog.hint", { form })}</small>
      <IconButton icon={Undo2} label={t("fog.undo")} disabled={!fogger.onUndo} onClick={() => fogger.onUndo?.()} />
    </div>
  );
}
