import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../protocol";
import { tenths } from "../../ui/numbers";
import { framing } from "./framing";

const MARGIN_PX = 56;
const NARROW_PX = 500;
/** A notice needs this much more than the usual margin. On a narrow map, the zoom buttons stand above it. */
const NOTICE_PX = { narrow: 100, wide: 28 };
/** Tools that lie in a row along the top need this much more than the usual margin. */
const TOOLS_PX = 18;
const USUAL_REM_PX = 16;
const SCALES: Point = [0.2, 120];
/** Below this scale, pawns are smaller and their labels shorter, so that a crowd stays readable. */
export const FAR_SCALE = 9;
/** Above this scale, there is room for large faces. */
export const CLOSE_SCALE = 15;
export const NUDGES: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SAME_SPOT_PX = 12;

/** The two taps of a double tap seldom land on the same pixel, and on a small map they can be metres apart. */
export const isSameSpot = ({ scale }: Camera, a: Point, b: Point): boolean =>
  Math.hypot(a[0] - b[0], a[1] - b[1]) * scale < SAME_SPOT_PX;

/** An area is given by its centre, and its width and height. */
export interface Area {
  at: Point;
  span: Point;
}

/** `scale` is in pixels per metre. */
export interface Camera {
  scale: number;
  /** Pawns and arrows grow with the page's text, as on a television. This is 1 for text of the usual size. */
  enlargement: number;
  /** This is the map's width and height on screen. */
  size: Point;
  toScreen: (point: Point) => Point;
  toWorld: (event: { clientX: number; clientY: number }) => Point;
  fit: () => void;
  shown: () => Area;
  /** The same area stays on screen at any size of the map, until the user moves the camera. */
  show: (area: Area) => void;
  /** If one of these places is at the edge or beyond, the camera goes back to everyone, unless the user has moved it. */
  recover: (places: Point[]) => void;
  /** The camera goes back to everyone, unless the user has moved it. */
  refit: () => void;
  /** This gives the nearest place on screen, so that a mark outside the view shows at its edge. */
  withinSight: (point: Point) => Point;
  /** The view stays as it is when the map changes size, for as long as this place is in sight. */
  hold: (place: Point) => void;
  zoomBy: (factor: number) => void;
}

interface Surroundings {
  toolbar: RefObject<HTMLElement | null>;
  hasNotice: boolean;
  nearby?: Point[];
  landmarks?: Point[];
}

/** The camera pans and zooms. It ignores a press for which `isBusy` is true, so that the caller can drag or draw. */
export function useCamera(
  surface: RefObject<HTMLDivElement | null>,
  subjects: Point[],
  isBusy: (event: Event) => boolean,
  { toolbar, hasNotice, nearby = [], landmarks = [] }: Surroundings,
): Camera {
  const [view, setView] = useState(zoomIdentity);
  const [enlargement, setEnlargement] = useState(1);
  const [measured, setMeasured] = useState<Point>([0, 0]);
  const steered = useRef<Area | null>(null);
  const held = useRef<Point | null>(null);
  const latest = useRef({ subjects, nearby, landmarks, isBusy, hasNotice, moved: false });
  Object.assign(latest.current, { subjects, nearby, landmarks, isBusy, hasNotice });
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent(SCALES)
        .clickDistance(6)
        .filter(
          (event: Event) => event.type === "wheel" || (!(event as MouseEvent).button && !latest.current.isBusy(event)),
        )
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          latest.current.moved ||= !!sourceEvent;
          if (sourceEvent) steered.current = null;
          setView(transform);
        }),
    [],
  );

  const size = (): Point => [surface.current?.clientWidth ?? 0, surface.current?.clientHeight ?? 0];

  function isInSight(place: Point): boolean {
    const [[x, y], [width, height]] = [surface.current ? zoomTransform(surface.current).apply(place) : place, size()];
    return Math.min(x, y, width - x, height - y) >= 0;
  }

  function show(area: Area) {
    [steered.current, latest.current.moved] = [area, true];
    const [[x, y], [across, down], [width, height]] = [area.at, area.span, size()];
    if (!surface.current || !width || !height) return;
    const scale = Math.min(SCALES[1], Math.max(SCALES[0], Math.min(width / across, height / down)));
    behaviour.transform(
      select(surface.current),
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-x, -y),
    );
  }

  function fit() {
    if (!surface.current) return;
    [steered.current, held.current, latest.current.moved] = [null, null, false];
    const { width, height: whole } = surface.current.getBoundingClientRect();
    const covered = latest.current.hasNotice ? NOTICE_PX[width < NARROW_PX ? "narrow" : "wide"] : 0;
    const { offsetWidth: toolsAcross = 0, offsetHeight: toolsDown = 0 } = toolbar.current ?? {};
    const top = toolsAcross > toolsDown ? Math.min(TOOLS_PX, whole / 10) : 0;
    const height = whole - top - Math.min(covered, whole / 3);
    const room: Point = [
      width - (width < NARROW_PX ? 1.6 : 3) * MARGIN_PX,
      height - Math.min(2 * MARGIN_PX, height / 2.5),
    ];
    const { scale, centre } = framing(latest.current.subjects, latest.current.nearby, room, latest.current.landmarks);
    behaviour.transform(
      select(surface.current),
      zoomIdentity
        .translate(width / 2, top + height / 2)
        .scale(scale)
        .translate(-centre[0], -centre[1]),
    );
  }

  useLayoutEffect(() => {
    if (!surface.current) return;
    select(surface.current).call(behaviour).on("dblclick.zoom", null);
    fit();
    const resizing = new ResizeObserver(() => {
      setEnlargement(parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM_PX);
      setMeasured(size());
      if (steered.current) show(steered.current);
      else if (!latest.current.moved || (held.current && !isInSight(held.current))) fit();
    });
    resizing.observe(surface.current);
    return () => resizing.disconnect();
  }, []);

  // Until someone moves it, the camera keeps everyone in sight, and follows when they all move at once.
  const earlier = useRef(subjects);
  useLayoutEffect(() => {
    const { width = 0, height = 0 } = surface.current?.getBoundingClientRect() ?? {};
    const outside = ([x, y]: Point) => x < 0 || y < 0 || x > width || y > height;
    const haveAllMoved =
      subjects.length > 1 &&
      subjects.every((point) => earlier.current.every(([x, y]) => x !== point[0] || y !== point[1]));
    earlier.current = subjects;
    if (!latest.current.moved && (haveAllMoved || subjects.some((point) => outside(view.apply(point))))) fit();
  }, [subjects.join()]);

  // Foes who appear beyond a close view would be drawn at its edge, where they seem to be in contact.
  const nearbyBefore = useRef(nearby.length);
  useLayoutEffect(() => {
    const haveAppeared = nearby.length > nearbyBefore.current;
    nearbyBefore.current = nearby.length;
    if (haveAppeared && !latest.current.moved && !nearby.every(isInSight)) fit();
  }, [nearby.length]);

  return {
    scale: view.k,
    enlargement,
    size: measured,
    fit,
    shown() {
      const [width, height] = size();
      return { at: view.invert([width / 2, height / 2]), span: [width / view.k, height / view.k] };
    },
    show,
    recover(places) {
      const [width, height] = size();
      // The tools and the terrain's chips lie along the edges, within the margin that a fit leaves.
      const margin = steered.current ? (MARGIN_PX / 2) * enlargement : Math.min(MARGIN_PX - 8, height / 8);
      const isCut = ([x, y]: Point) => Math.min(x, y, width - x, height - y) < margin;
      if ((steered.current ?? !latest.current.moved) && places.some((place) => isCut(view.apply(place)))) fit();
    },
    refit() {
      if (!latest.current.moved) fit();
    },
    withinSight(point) {
      const [[x, y], [width, height]] = [view.apply(point), size()];
      const kept = (place: number, length: number) =>
        place < 0 ? MARGIN_PX : place > length ? length - MARGIN_PX : place;
      return [kept(x, width), kept(y, height)];
    },
    hold(place) {
      [held.current, latest.current.moved] = [place, true];
    },
    zoomBy(factor) {
      [steered.current, latest.current.moved] = [null, true];
      if (surface.current) behaviour.scaleBy(select(surface.current), factor);
    },
    toScreen: (point) => view.apply(point),
    toWorld({ clientX, clientY }) {
      const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
      const [x, y] = view.invert([clientX - left, clientY - top]);
      return [tenths(x), tenths(y)];
    },
  };
}
