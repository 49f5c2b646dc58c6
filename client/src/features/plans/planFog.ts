import { newId } from "../../browser/newId";
import { t } from "../../i18n";
import { MAX_PLANNED_FOG_POINTS, MAX_PLANNED_FOG_STROKES } from "../../protocol";
import { warn } from "../../ui/toasts";
import type { Fogger, FogStroke } from "../../widgets/map/scene";
import type { Planning } from "./planning";

const MOST = { strokes: MAX_PLANNED_FOG_STROKES, points: MAX_PLANNED_FOG_POINTS };

const pointsIn = (strokes: FogStroke[]) =>
  strokes.reduce((sum, { shape }) => sum + (shape && "points" in shape ? shape.points.length : 0), 0);

export function foggerFor({ plan: { fog = [] }, set }: Planning): Fogger {
  return {
    onPaint(stroke) {
      const added = [...fog, { key: newId(), ...stroke }];
      if (added.length <= MOST.strokes && pointsIn(added) <= MOST.points) set({ fog: added });
      // Earlier strokes are kept for undo while there is room, though a stroke over everything leaves nothing of them.
      else if (!stroke.shape) set({ fog: added.slice(-1) });
      else warn(t("fog.plan.full", MOST));
      return Promise.resolve();
    },
    onUndo: fog.length ? () => set({ fog: fog.slice(0, -1) }) : undefined,
  };
}
