/** The table's map has the same picture, fog, lines and pings in a fight and outside one. */
import { entries, isGm, isReplay, send, session, takesPart, view } from "../../connection/current";
import { t } from "../../i18n";
import type { Point, StrokeView } from "../../protocol";
import { COLOURS } from "../../ui/faces/colours";
import { onMap } from "../../ui/faces/contrast";
import { notify } from "../../ui/toasts";
import type { Fogger, Pen, Scene } from "../../widgets/map/scene";
import { paintFog } from "./paintFog";
import { missedPing, pointerName, steered } from "./pointing";
import { standIn } from "./standIn";
import { useTiles } from "./tiles";

type Ground = Pick<Scene, "background" | "fog" | "pings" | "strokes" | "steered">;

export function useGround(strokes: Record<string, StrokeView> = {}): Ground {
  const { fog, seats, you } = view();
  const tiled = useTiles(isGm() || isReplay() ? undefined : fog);
  // A replay brings what was uncovered in one piece, under the picture's name.
  const uncovered = fog && { width_metres: fog.width_metres, tiled, image: isReplay() ? fog.picture : undefined };
  return {
    background: background() ?? uncovered ?? null,
    fog: fog && { stored: fog, isOpaque: !view().table.background && !isGm() },
    pings: [...new Set([...session().pings.value, missedPing.value ?? []].flat())].map((each) => ({
      key: `${each.seat}${each.at.join()}`,
      at: each.at,
      name: pointerName(each),
      colour: pingColour(each.seat),
    })),
    strokes: Object.entries(strokes).map(([id, { points, seat }]) => ({
      id,
      points,
      byGm: seats[seat ?? ""]?.role !== "player",
      erasable: isGm() || seat === you.seat,
    })),
    steered: steered.value,
  };
}

function pingColour(seat: string): string | undefined {
  const heroes = Object.values(view().characters);
  const face = heroes.find((each) => each.seat === seat && each.face && each.attendance === "present")?.face;
  return face && onMap(COLOURS[face.colour]);
}

function background(): Scene["background"] {
  const [stored, coming] = [view().table.background, standIn.value];
  if (coming?.table !== session().table || (stored && stored.image !== coming.image)) return stored;
  return { ...(stored ?? { width_metres: coming.width_metres }), meanwhile: coming.url };
}

const ping = (at: Point) => session().socket.send({ type: "point", at });

function steer(shown: { at: Point; span: Point }) {
  session().socket.send({ type: "point", ...shown });
  notify(t("map.steered"));
}

const PEN: Pen = {
  onDraw: (points) => send({ type: "draw", points }),
  onErase: (strokes) => send({ type: "erase", strokes }),
};

function fogger(): Fogger {
  const last = entries().findLast(({ by, undone }) => by && !undone);
  return {
    isLive: true,
    onPaint: paintFog,
    onUndo: last?.events[0]?.type === "fog_painted" ? () => send({ type: "undo", entry: last.id }) : undefined,
  };
}

/** These are the tools that this seat has on the table's map. */
export const groundTools = () => ({
  onPing: view().you.role === "spectator" ? undefined : ping,
  pen: takesPart() ? PEN : undefined,
  fogger: isGm() ? fogger() : undefined,
  onSteer: isGm() ? steer : undefined,
  canPlace: isGm(),
});
