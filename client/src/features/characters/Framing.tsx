import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { session } from "../../connection/current";
import { portraitRoute, type Frame, type Picture } from "../../connection/picture";
import { upload } from "../../connection/upload";
import { t } from "../../i18n";
import type { Uploaded } from "../../protocol";
import { Button } from "../../ui/controls";
import { framed } from "../../ui/Emblem";
import { useAttempt } from "../../ui/useAttempt";
import { NUDGES } from "../../widgets/map/camera";

const WINDOW_PIXELS = 200;
const NUDGE_PIXELS = 10;
const ZOOM_KEYS: Record<string, number> = { "+": 1.15, "=": 1.15, "-": 1 / 1.15 };

interface Props {
  picture: Picture;
  onFramed: (image: string) => Promise<unknown>;
  onClose: () => void;
}

/** The picture moves and grows behind a round window: by dragging, pinching, the wheel, the slider or the keys. */
export function Framing({ picture, onFramed, onClose }: Props) {
  const [height, setHeight] = useState(0);
  if (height) return <Window {...{ picture, onFramed, onClose, height }} />;
  return (
    <img
      hidden
      alt=""
      src={picture.url}
      onLoad={({ currentTarget: image }) => setHeight(image.naturalHeight / image.naturalWidth)}
    />
  );
}

/** `height` is in widths of the picture, as a frame is. */
function Window({ picture, onFramed, onClose, height }: Props & { height: number }) {
  const [box, surface, hint] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null), useId()];
  const [shorter, longer] = [Math.min(1, height), Math.max(1, height)];
  const [frame, setFrame] = useState<Frame>(picture.frame ?? { left: (1 - shorter) / 2, top: 0, side: shorter });
  const [busy, attempt] = useAttempt();
  // A scale is in pixels for the picture's width. The smallest fits its corners in the round window.
  const [least, most] = [WINDOW_PIXELS / (1.5 * longer), WINDOW_PIXELS / Math.min(shorter, longer / 12)];
  const middle: [number, number] = [WINDOW_PIXELS / 2, WINDOW_PIXELS / 2];
  const [gestures] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent([least, most])
      // Only the window's centre has to stay on the picture, so that a head at its very edge can be centred.
      .extent([middle, middle])
      .translateExtent([
        [0, 0],
        [1, height],
      ])
      .duration(0)
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) =>
        setFrame({ left: -x / k, top: -y / k, side: WINDOW_PIXELS / k }),
      ),
  );
  const moved = () => select(surface.current as HTMLDivElement);
  useLayoutEffect(() => {
    gestures(moved());
    gestures.transform(moved(), zoomIdentity.scale(WINDOW_PIXELS / frame.side).translate(-frame.left, -frame.top));
    surface.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const [nudge, factor] = [NUDGES[event.key], ZOOM_KEYS[event.key]];
    const step = (NUDGE_PIXELS * frame.side) / WINDOW_PIXELS;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (nudge) gestures.translateBy(moved(), step * nudge[0], step * nudge[1]);
    else if (factor) gestures.scaleBy(moved(), factor);
    else return;
    event.preventDefault();
  }

  async function keep() {
    const path = session().path(portraitRoute(frame));
    const { image } = await upload<Uploaded>(path, session().token, picture.file ?? new Blob());
    if (await onFramed(image)) onClose();
  }

  return (
    <div ref={box} class="stack framing">
      <div
        ref={surface}
        class="framing__window"
        style={{ width: `${WINDOW_PIXELS}px`, height: `${WINDOW_PIXELS}px` }}
        tabIndex={0}
        role="application"
        aria-label={t("portrait.framing")}
        aria-describedby={hint}
        onKeyDown={onKeyDown}
      >
        <img src={picture.url} alt="" draggable={false} style={framed(frame)} />
      </div>
      <small id={hint}>{t("portrait.framing.hint")}</small>
      <label class="row row--tight">
        <span class="label">{t("portrait.zoom")}</span>
        <input
          type="range"
          max={40}
          value={(40 * Math.log(WINDOW_PIXELS / frame.side / least)) / Math.log(most / least)}
          onInput={(event) => gestures.scaleTo(moved(), least * (most / least) ** (+event.currentTarget.value / 40))}
        />
      </label>
      <div class="row">
        <Button look="primary" disabled={busy} onClick={() => attempt(keep)}>
          {t("portrait.keep")}
        </Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
    </div>
  );
}
