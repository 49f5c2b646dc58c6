import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HandoutView } from "../../protocol";
import { IconButton } from "../../ui/controls";
import { NUDGES } from "../../widgets/map/camera";
import { Art } from "./parts";
import { say } from "./words";

const [STEP, LARGEST, NUDGE_PIXELS] = [1.5, 8, 40];
const ZOOMS: Record<string, number | undefined> = { "+": STEP, "=": STEP, "-": 1 / STEP };

/** The picture grows and moves in its window: by pinching, dragging, the wheel, the buttons or the keys. */
export function Zoomed({ handout }: { handout: HandoutView }) {
  const box = useRef<HTMLDivElement>(null);
  const [{ x, y, k }, setTransform] = useState(zoomIdentity);
  const [gestures] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent([1, LARGEST])
      .duration(0)
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(transform)),
  );
  const surface = () => select(box.current as HTMLDivElement);
  useLayoutEffect(() => {
    // The window's size is read at each gesture, since the dialog opens after this and the phone may turn.
    const within = gestures.constrain();
    gestures.constrain((transform, extent) => within(transform, extent, extent));
    surface().call(gestures);
  }, []);
  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [factor, nudge] = [ZOOMS[event.key], k > 1 && NUDGES[event.key]];
    if (factor) gestures.scaleBy(surface(), factor);
    if (nudge) gestures.translateBy(surface(), (-nudge[0] * NUDGE_PIXELS) / k, (-nudge[1] * NUDGE_PIXELS) / k);
    if (factor ?? nudge) event.preventDefault();
  }
  return (
    <div class="zoomed">
      <div
        ref={box}
        class="zoomed__window"
        role="img"
        aria-label={say("zoom.hint", { name: handout.name })}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <Art of={handout} transform={`translate(${x}px, ${y}px) scale(${k})`} />
      </div>
      <div class="row">
        <IconButton icon={ZoomOut} label={say("zoom.out")} onClick={() => gestures.scaleBy(surface(), 1 / STEP)} />
        <IconButton icon={ZoomIn} label={say("zoom.in")} onClick={() => gestures.scaleBy(surface(), STEP)} />
      </div>
    </div>
  );
}
