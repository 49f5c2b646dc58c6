import type { Point } from "../../protocol";
import type { Camera } from "./camera";
import type { Part } from "./scene";

const MOST_TEETH = 200;
const NOTICEABLE_PX = 12;

interface OutlineProps {
  shape: Part;
  camera: Camera;
  look: string;
  /** This is left out for a shape that cannot be a wall. */
  wallThickness?: number;
}

export function Outline({ shape, camera, look, wallThickness = 0 }: OutlineProps) {
  if ("outlines" in shape) {
    const loops = shape.outlines.map((outline) => `M${outline.map((corner) => camera.toScreen(corner)).join("L")}Z`);
    return <path class={`shape shape--patch ${look}`} d={loops.join("")} fill-rule="evenodd" />;
  }
  if ("centre" in shape) {
    const [cx, cy] = camera.toScreen(shape.centre);
    return <circle class={`shape ${look}`} cx={cx} cy={cy} r={(shape.diameter / 2) * camera.scale} />;
  }
  if (look === "is-portal") {
    const mouths = [camera.toScreen(shape.start), camera.toScreen(shape.end)];
    return (
      <g class="portal">
        <path d={`M${mouths.join("L")}`} />
        {mouths.map(([cx, cy], index) => (
          <ellipse key={index} cx={cx} cy={cy} rx={13} ry={20} />
        ))}
      </g>
    );
  }
  const width = Math.max(4, wallThickness * camera.scale);
  const [start, end] = [camera.toScreen(shape.start), camera.toScreen(shape.end)];
  return (
    <>
      <path class={`shape shape--wall ${look}`} d={`M${start.join()}L${end.join()}`} stroke-width={width} />
      {look === "is-harmful" && <polygon class="teeth" points={teeth(start, end, width).join(" ")} />}
    </>
  );
}

/** A harmful wall has a jagged core, so that colour is not the only thing that tells it from a solid one. */
function teeth([x1, y1]: Point, [x2, y2]: Point, width: number): Point[] {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const count = Math.min(MOST_TEETH, 2 * Math.ceil(length / Math.max(14, width)));
  const at = (step: number, side: number): Point => {
    const [along, across] = [step / count, (side * width * (step % 2 ? 0.75 : 0.12)) / length];
    return [x1 + (x2 - x1) * along + (y2 - y1) * across, y1 + (y2 - y1) * along - (x2 - x1) * across];
  };
  const steps = Array.from({ length: count + 1 }, (_, step) => step);
  return [...steps.map((step) => at(step, 1)), ...steps.toReversed().map((step) => at(step, -1))];
}

/** This arrow measures, so it runs from centre to centre. */
export function Arrow({ from, to, camera }: { from: Point; to: Point; camera: Camera }) {
  const [[x1, y1], [x2, y2]] = [camera.toScreen(from), camera.toScreen(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return (
    <g class="arrow" transform={`translate(${x1} ${y1}) rotate(${turn})`}>
      <path d={`M0 0H${Math.max(0, length - 10)}`} />
      <polygon points={`${length},0 ${length - 14},-7 ${length - 14},7`} />
    </g>
  );
}

export const translateTo = ([x, y]: Point): { translate: string } => ({ translate: `${x}px ${y}px` });

/** Whatever is drawn at the edge of the view, away from its place, points to that place. */
export const Beyond = ({ from, to }: { from: Point; to: Point }) =>
  Math.hypot(to[0] - from[0], to[1] - from[1]) > NOTICEABLE_PX ? (
    <i class="beyond" style={{ rotate: `${Math.atan2(to[1] - from[1], to[0] - from[0])}rad` }} />
  ) : null;

export function Caption({
  at,
  camera,
  look = "",
  children,
}: {
  at: Point;
  camera: Camera;
  look?: string;
  children: string;
}) {
  return (
    <span class="pin" style={translateTo(camera.toScreen(at))}>
      <span class={`caption ${look}`}>{children}</span>
    </span>
  );
}
