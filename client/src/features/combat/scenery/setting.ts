import type { FunctionComponent } from "preact";
import type { Hazard, Point, Whom } from "../../../protocol";

export interface PlaceProps {
  at: Point;
  diameter?: number;
  onPick: (at: Point) => void;
}

/** The same forms serve a fight and a prepared encounter. A setting is what differs between the two. */
export interface Setting {
  /** These can be named one by one. In a plan, one name can stand for `count` people. */
  named: { id: string; name: string; count?: number; isExtra: boolean }[];
  idsOf: (whom: Whom) => string[];
  naming: (ids: string[]) => Whom;
  /** This is what the GM should know of naming these. */
  caveat?: (whom: Whom) => string | undefined;
  /** A cue can name these. */
  objectives: { id: string; name: string }[];
  /** This is missing if there is no map. */
  Place?: FunctionComponent<PlaceProps>;
  /** A new place starts here. */
  middle: Point;
  round: number;
}

// A new item has all its fields, so that the defaults that the server would add are not taken for someone's change.
export const NOBODY: Required<Whom> = { targets: [], parts: [], heroes: [], crowd: null };
export const NEW_HAZARD: Hazard = {
  ...NOBODY,
  crowd: "heroes",
  name: "",
  strength: 4,
  nature: "physical",
  effect: "damage",
  each_round: false,
};
