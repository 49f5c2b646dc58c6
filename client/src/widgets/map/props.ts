import type { ComponentChildren, FunctionComponent } from "preact";
import type { Point, Shape } from "../../protocol";
import type { Area } from "./camera";
import type { Aim, Drag, DragProps, Fogger, Pen, Scene, ShapeRequest } from "./scene";

/** A tool or a button is shown only if its callback is given. */
export interface MapProps {
  scene: Scene;
  label?: string;
  aim?: Aim | null;
  /** Whenever this changes, the tool in hand is put down, so that the next tap goes to the aim. */
  aimCount?: number;
  request?: ShapeRequest | null;
  /** The camera stays on these places, and the user cannot pan it away except to aim. */
  framed?: Point[];
  /** These are framed too if there is room. If not, whoever stands there is drawn at the edge. */
  nearby?: Point[];
  /** These markers' places are framed if that leaves the faces large. If not, their icons are drawn at the edge. */
  landmarks?: Point[];
  /** The map keeps its scale once a place is picked, even if its box then changes size. */
  holdsAim?: boolean;
  /** This is shown along the bottom, unless something is being drawn or aimed. */
  notice?: ComponentChildren;
  /** This adds the tool that puts any pawn, or several, anywhere. */
  canPlace?: boolean;
  /** This leaves out the tools that draw an area or a wall. */
  withoutShapes?: boolean;
  /** The caller draws this beside a dragged pawn, because only the caller knows what dropping it would do. */
  DragCaption?: FunctionComponent<DragProps>;
  onOpen: (pawn: string) => void;
  /** The pawn stays under the pointer until the promise settles, so that it does not jump back meanwhile. */
  onDrop: (drag: Drag) => Promise<void>;
  pen?: Pen;
  fogger?: Fogger;
  onPing?: (at: Point) => void;
  onSteer?: (shown: Area) => void;
  onEditBackground?: () => void;
  onMakeTerrain?: (shape: Shape) => void;
}
