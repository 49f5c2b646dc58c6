import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../protocol";
import { isWide } from "../../../ui/screen";

interface Spot {
  box: { left: number; top: number; width?: number; minHeight?: number };
  isStrip: boolean;
  /** These points are relative to the bubble. */
  tail?: Point[];
}

const MARGIN_PX = 18;
const STEP_PX = 30;
const TAIL_PX = { length: 70, width: 40 };
const LOOK_MS = 300;
const IN_THE_WAY = "button, .plate, .marker__icon, .ghost, .blow__strength, .caption:not(.is-faint), .map__notice";

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const middle = ({ x, y, width, height }: DOMRect): Point => [x + width / 2, y + height / 2];
const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A phone's bubble lies over the turn order, and one that finds no free place on a laptop's stage over the journal. */
function asAStrip(): Spot {
  const header = document.querySelector(
    ".phone > header, .arena__band > .log:not(.is-unfolded), .arena__top:has(~ * .log.is-unfolded) > :first-child",
  );
  const { left, top, width, height } = header?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, 0);
  const menu = header?.querySelector(":scope > .badged:last-of-type")?.clientWidth ?? 0;
  return { box: { left, top, width: Math.min(width - menu, 560), minHeight: height }, isStrip: true };
}

/** The tail leaves the edge that faces the speaker, and points at them. */
function tailOf(box: DOMRect, speaker: DOMRect): Point[] {
  const [x, y] = middle(speaker);
  const [toX, toY] = [x - box.left, y - box.top];
  const isBeside = Math.max(-toX, toX - box.width) > 2 * Math.max(-toY, toY - box.height);
  const [fromX, fromY] = isBeside
    ? [toX < 0 ? 1 : box.width - 5, box.height / 2]
    : [clamp(toX, TAIL_PX.width, box.width - TAIL_PX.width), toY < 0 ? 1 : box.height - 5];
  const [across, down] = isBeside ? [0, TAIL_PX.width / 3] : [TAIL_PX.width / 2, 0];
  const distance = Math.hypot(toX - fromX, toY - fromY);
  const share = clamp(distance - speaker.width / 2, 0, TAIL_PX.length) / distance;
  const tip: Point = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  return [[fromX - across, fromY - down], tip, [fromX + across, fromY + down]];
}

/** The bubble stays where it is while that is free. Otherwise it takes the free place nearest to the speaker. */
function onTheStage(bubble: HTMLElement, size: Point, speakerId: string, present?: Spot): Spot | undefined {
  const stage = document.querySelector(".arena__stage");
  if (!stage) return undefined;
  const [area, [width, height]] = [stage.getBoundingClientRect(), size];
  const taken = [...stage.querySelectorAll(IN_THE_WAY)].map((each) => each.getBoundingClientRect());
  const speaker = stage.querySelector(`:is([data-pawn="${speakerId}"], [data-fighter="${speakerId}"]) .emblem`);
  const face = speaker?.getBoundingClientRect();
  const isFree = (box: DOMRect) => !taken.some((each) => overlap(box, each));
  const spotAt = (box: DOMRect): Spot => ({
    box: { left: box.left, top: box.top },
    isStrip: false,
    tail: face && tailOf(box, face),
  });
  const kept = present && new DOMRect(present.box.left, present.box.top, width, height);
  if (kept && (isFree(kept) || bubble.matches(":hover, :focus-within"))) return spotAt(kept);
  const places: DOMRect[] = [];
  for (let top = area.bottom - MARGIN_PX - height; top > area.top + MARGIN_PX; top -= STEP_PX)
    for (let left = area.left + MARGIN_PX; left + width < area.right - MARGIN_PX; left += STEP_PX)
      places.push(new DOMRect(left, top, width, height));
  const [x, y] = face ? middle(face) : [middle(area)[0], area.bottom];
  // The best places leave room for the tail, above or below the speaker.
  const distance = (box: DOMRect) =>
    Math.hypot(box.left + width / 4 - x, Math.abs(middle(box)[1] - y) - height / 2 - TAIL_PX.length);
  const [best] = places.filter(isFree).sort((a, b) => distance(a) - distance(b));
  return best && spotAt(best);
}

/** Pawns slide and the map is panned without any news, so the place is looked at again a few times a second. */
export function useSpot(element: RefObject<HTMLElement | null>, speaker?: string | null): Spot {
  const [spot, setSpot] = useState<Spot>({ box: { left: 0, top: 0 }, isStrip: false });
  useLayoutEffect(() => {
    let present: Spot | undefined;
    function look() {
      const bubble = element.current;
      if (!bubble) return;
      const size: Point = [bubble.offsetWidth, bubble.offsetHeight];
      const mayStay = isWide.peek() && !present?.isStrip;
      const found = (mayStay && onTheStage(bubble, size, CSS.escape(speaker ?? ""), present)) || asAStrip();
      if (JSON.stringify(found) !== JSON.stringify(present)) setSpot((present = found));
    }
    function startAfresh() {
      present = undefined;
      look();
    }
    look();
    const timer = setInterval(look, LOOK_MS);
    addEventListener("resize", startAfresh);
    return () => {
      clearInterval(timer);
      removeEventListener("resize", startAfresh);
    };
  }, [speaker, isWide.value]);
  return spot;
}
