import { useSignal, type Signal } from "@preact/signals";
import { Eraser } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Point } from "../../protocol";
import { Button, classes, IconButton } from "../../ui/controls";
import { confirmThen } from "../../ui/dialogs";
import type { Camera } from "./camera";
import { distanceToLine, thinned } from "./lines";
import type { Pen, Stroke } from "./scene";

const STEP_PX = 3;
const ERASER_PX = 14;

export interface Freehand {
  /** These lines are not on the table yet. The last may still be under the pointer. */
  wet: Signal<Point[][]>;
  erasing: boolean;
  setErasing: (erasing: boolean) => void;
  reach: (at: Point) => void;
  lift: () => void;
  cancel: () => void;
}

export function useFreehand(strokes: Stroke[], camera: Camera, pen?: Pen): Freehand {
  const wet = useSignal<Point[][]>([]);
  const [erasing, setErasing] = useState(false);
  const { current: gesture } = useRef({ line: [] as Point[], erased: new Set<string>() });
  const dry = (line: Point[]) => (wet.value = wet.peek().filter((each) => each !== line));
  function rub(at: Point) {
    const isUnder = ({ points }: Stroke) => distanceToLine(at, points) * camera.scale < ERASER_PX;
    const ids = strokes
      .filter((each) => each.erasable && !gesture.erased.has(each.id) && isUnder(each))
      .map(({ id }) => id);
    for (const id of ids) gesture.erased.add(id);
    if (ids.length) pen?.onErase(ids);
  }
  function end(): Point[] {
    const { line } = gesture;
    gesture.line = [];
    gesture.erased.clear();
    return line;
  }
  return {
    wet,
    erasing,
    setErasing,
    reach(at) {
      if (erasing) return rub(at);
      const { line } = gesture;
      if (distanceToLine(at, line.slice(-1)) * camera.scale < STEP_PX) return;
      line.push(at);
      wet.value = [...new Set([...wet.peek(), line])];
    },
    lift() {
      const line = end();
      if (line.length > 1) void pen?.onDraw(thinned(line)).finally(() => dry(line));
      else dry(line);
    },
    cancel: () => dry(end()),
  };
}

const pathOf = (points: Point[]) => `M${points.join("L")}`;

/** The lines are drawn in metres under one transform, so that moving the camera does not rewrite them. */
export function Strokes({ strokes, wet, camera }: { strokes: Stroke[]; wet: Freehand["wet"]; camera: Camera }) {
  return (
    <g class="strokes" transform={`translate(${camera.toScreen([0, 0]).join()}) scale(${camera.scale})`}>
      {strokes.map(({ id, points, byGm }) => (
        <path key={id} class={classes("stroke", byGm && "stroke--gm")} d={pathOf(points)} />
      ))}
      {wet.value.map((points, index) => (
        <path key={index} d={pathOf(points)} />
      ))}
    </g>
  );
}

export function PenNotice({ strokes, freehand, pen }: { strokes: Stroke[]; freehand: Freehand; pen: Pen }) {
  const { erasing, setErasing } = freehand;
  const erasable = strokes.filter((each) => each.erasable).map(({ id }) => id);
  const eraseAll = () =>
    confirmThen(t("pen.all.sure", { count: erasable.length }), t("pen.all"), () => pen.onErase(erasable));
  return (
    <div class="map__notice">
      <span role="status">{erasing ? t("pen.erasing") : (pen.hint ?? t("pen.drawing"))}</span>
      <span class="row row--tight">
        <IconButton icon={Eraser} label={t("pen.eraser")} pressed={erasing} onClick={() => setErasing(!erasing)} />
        <Button disabled={!erasable.length} onClick={eraseAll}>
          {t("pen.all")}
        </Button>
      </span>
    </div>
  );
}
