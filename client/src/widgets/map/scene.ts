import type { ReadonlySignal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CombatantView, FogView, Patch, PlannedFogStroke, Point, Shape, TerrainView } from "../../protocol";
import type { Area, Camera } from "./camera";

/** A scene is everything that the map draws. Places and lengths are in metres. */
export interface Scene {
  /** The picture at `meanwhile` is shown until the `image` is there. */
  background: { image?: string; meanwhile?: string; tiled?: Tiled; width_metres: number } | null;
  fog?: Fog;
  /** The camera starts with these places in sight, as well as the pawns. */
  inSight?: Point[];
  pawns: Pawn[];
  terrain: Terrain[];
  markers?: Marker[];
  /** This is told which markers have found room for their plates. */
  onPlated?: (ids: string[]) => void;
  wallThickness: number;
  rings: Ring[];
  actions: DrawnAction[];
  pings: { key: string; at: Point; name: string; colour?: string }[];
  strokes?: Stroke[];
  /** The camera goes to show this much around a spot, once for each such object. */
  steered?: Area;
  /** The viewer must decide about these places, so a steered view that leaves one out ends when they change. */
  needed?: Point[];
  /** This is being chosen on this screen, and is drawn over the pawns. The `drafts` are drawn under them. */
  intent?: Intent | null;
  drafts?: Intent[];
}

/** These are the parts of a picture that are not under fog. Sizes and boxes are in its pixels. */
export interface Tiled {
  size: Point;
  tiles: { key: string; box: [left: number, top: number, width: number, height: number]; url: string }[];
}

export type FogStroke = Omit<PlannedFogStroke, "key">;

/** The `strokes` are painted over the fog that is `stored`. */
export interface Fog {
  stored?: Pick<FogView, "mask" | "metres" | "beyond">;
  strokes?: FogStroke[];
  isOpaque?: boolean;
}

/** A fogger lets the user cover and uncover. If it `isLive`, players see the result at once. */
export interface Fogger {
  isLive?: boolean;
  onPaint: (stroke: FogStroke) => Promise<unknown>;
  onUndo?: () => unknown;
}

export interface Stretch {
  from: Point;
  to: Point;
  isMove?: boolean;
  label?: string;
  strength?: number;
}

/** An intent is what someone means to do. Its moves are dashed, or all of it if it `isDashed`. Its `targets` are marked. */
export interface Intent {
  stretches: Stretch[];
  targets: string[];
  isDashed?: boolean;
  /** These pawns are drawn again, faintly, where they would stop. */
  ghosts?: { pawn: string; at: Point }[];
  areas?: Shape[];
  /** This marks the viewer's own draft among the team's. */
  tag?: string;
  colour?: string;
  /** This is the place that is acted on, if it is nobody's. */
  goal?: Point;
}

export interface Stroke {
  id: string;
  points: Point[];
  byGm: boolean;
  erasable: boolean;
}

/** A pen lets the user draw freehand. A line stays on screen until the promise settles. */
export interface Pen {
  hint?: string;
  onDraw: (points: Point[]) => Promise<unknown>;
  onErase: (strokes: string[]) => unknown;
}

export type PawnSize = NonNullable<CombatantView["size"]>;

/** A pawn is someone who stands on the map. It is not called a token, because tokens are the game's energy. */
export interface Pawn {
  id: string;
  name: string;
  at: Point;
  face: ComponentChildren;
  /** These follow the name in the label, unless the map is zoomed far out. */
  notes: string[];
  /** A number that the viewer may not know is null. */
  figures?: Record<"reserve" | "defence" | "vigour" | "max_vigour", number | null>;
  /** This much of its vigour is hatched, as a forecast loss. */
  losing?: number;
  conditions?: string[];
  size?: PawnSize;
  /** The arrow of a drag takes this colour. */
  colour?: string;
  /** This is offered beside the pawn, where there is room. `name` is for those who do not see which pawn that is. */
  button?: { text: string; name: string; icon: LucideIcon; onPress: () => void };
  foe?: boolean;
  active?: boolean;
  out?: boolean;
  hidden?: boolean;
  airborne?: boolean;
  faint?: boolean;
  /** A "free" drag only puts the pawn down, while a drag that is an "action" may also end on another pawn. */
  drag?: "free" | "action";
}

export type Terrain = Pick<TerrainView, "name" | "kind" | "rank"> & { id: string; parts: Part[] };

/** A shape is its own only part, unless fog hides some of it. */
export type Part = Shape | Patch;

/** A marker is an objective or a danger, with the `area` that it threatens. */
export interface Marker {
  id: string;
  at: Point;
  name: string;
  look: "open" | "urgent" | "done" | "missed" | "hazard";
  progress?: [done: number, needed: number];
  roundsLeft?: number;
  note?: string;
  secret?: boolean;
  whySecret?: string;
  area?: Part | null;
  /** This makes its plate a button. */
  onPress?: () => void;
}

/** A ring shows how far someone can reach, move or be placed. */
export interface Ring {
  name: "reach" | "move" | "placement";
  centre: Point;
  metres: number;
}

/** An action is drawn as its area, and as an arrow to each of its ends. */
export interface DrawnAction {
  id: string;
  from?: Point | null;
  ends: Point[];
  area?: Part[];
  paused: boolean;
  intended?: boolean;
  strength?: number | null;
  colour?: string;
}

/** An aim asks the user to pick a point, and says what to draw meanwhile. */
export interface Aim {
  /** An area attack is aimed at foes, while a wall or a move may go anywhere. */
  isAtFoes?: boolean;
  pick: (point: Point, pawn?: string) => void;
  /** The arrow keys call this to move the point that was picked last. */
  adjust: (point: Point) => void;
  look: string;
  from?: Point | null;
  /** A line that has only its first end ignores a second tap on the same spot. */
  firstEnd?: Point;
  point?: Point;
  shape?: Shape;
  caught: string[];
}

/** A request asks the user to draw a shape with the map's own tools. A line is all that will do if it is `straight`. */
export interface ShapeRequest {
  prompt: string;
  straight: boolean;
  onDrawn: (shape: Shape) => unknown;
  onCancel: () => void;
}

/** During a drag, `onto` is the pawn under the pointer, and `free` means that no rule applies to the move. */
export interface Drag {
  id: string;
  to: Point;
  onto?: string;
  /** The pawn is over the icon of this marker. */
  marker?: string;
  free: boolean;
  /** These pawns, the dragged one among them, all move by the same distance. */
  group?: { ids: string[]; by: Point };
}

/** The drag is passed as a signal, so that a moving finger redraws only the components that read it. */
export interface DragProps {
  drag: ReadonlySignal<Drag | null>;
  camera: Camera;
}
