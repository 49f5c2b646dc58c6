/** These are the fields of the server's answers that may hold a ready-made name. Any other is shown as it came. */
import type { GameEvent } from "../protocol";

export type Kind = "people" | "powers" | "places";
/** A field is looked up only among the names of its own kinds, so a villain called Jinx is not taken for the power. */
export type Fields = Record<string, Kind[]>;

const [PEOPLE, POWERS, PLACES]: [Kind[], Kind[], Kind[]] = [["people"], ["powers"], ["places"]];
/** Terrain may be named after the power that raised it. */
const TERRAIN: Kind[] = ["places", "powers"];
const ANY: Kind[] = ["people", "places", "powers"];

const each = <Key extends string>(keys: Key[], fields: Fields) =>
  Object.fromEntries(keys.map((key) => [key, fields])) as Record<Key, Fields>;
const events = each<GameEvent["type"]>;

const BY_TYPE: Partial<Record<string, Fields>> = {
  ...events(["action_declared"], { name: TERRAIN, power: POWERS, crossing: TERRAIN }),
  ...events(["defence_raised", "defence_extended", "stress_spent"], { power: POWERS }),
  ...events(["effect_started", "effect_ended"], { label: TERRAIN }),
  ...events(["terrain_changed", "wall_met"], { name: TERRAIN }),
  ...events(["objective_added", "objective_changed", "objective_removed", "hazard_stopped"], { name: PLACES }),
  ...events(["objective_missed", "objective_unlocked", "objective_amended"], { name: PLACES, text: PLACES }),
  ...events(["called", "stage_cleared"], { name: PLACES }),
  ...events(["scene_staged"], { name: PLACES, people: PEOPLE }),
  ...events(["person_entered", "person_left", "pawn_changed", "rulings_forgotten"], { name: PEOPLE }),
  ...events(["sheet_opened", "npc_sheet_opened", "npc_record_changed"], { name: PEOPLE }),
  ...events(["challenge_asked", "challenge_answered", "challenge_cancelled"], { title: PLACES, names: PEOPLE }),
  ...events(["npc_challenge_changed"], { title: PLACES, names: PEOPLE }),
  ...events(["challenge_settled", "npc_challenge_settled"], { title: PLACES, name: PEOPLE, opponent: PEOPLE }),
  ...events(["challenge_proposed", "challenge_proposal_accepted", "challenge_proposal_declined"], { title: PLACES }),
  pairing: { first_to_fall: PEOPLE },
  raise_terrain: { name: TERRAIN },
};

/** An object with no type is known by the field that holds it. "pawns.*" stands for each value of the record `pawns`. */
const BY_HOLDER: Partial<Record<string, Fields>> = {
  ...each(["characters.*", "sheet", "combatants.*", "pawns.*", "extras", "contenders"], { name: PEOPLE }),
  ...each(["subject", "attacker", "payer", "targets", "already_out", "rescues", "roles"], { name: PEOPLE }),
  ...each(["powers", "known_powers", "stunts", "means", "terms", "gains"], { name: POWERS }),
  ...each(["table", "scenarios.*", "outline.*", "stage", "content", "challenges.*"], { name: PLACES }),
  ...each(["objectives", "secret_objectives", "hazards", "attack", "details"], { name: PLACES }),
  ...each(["terrain", "terrain.*"], { name: TERRAIN }),
  ...each(["effects.*", "about", "release"], { label: TERRAIN }),
  ...each(["preview", "members"], { crossing: TERRAIN }),
  ...each(["causes", "change", "why"], { name: ANY }),
  "people.*": { name: PEOPLE, met_in: PLACES },
  "objectives.*": { name: PLACES, aftermath: PLACES },
  "fights.*": { name: PLACES, withheld: PLACES },
  steps: { power: POWERS },
  consequence: { text: PLACES },
  stack: { name: TERRAIN, power: POWERS },
  unused: { name: PEOPLE, powers: POWERS },
};

/** These hold commands, which the page sends back as they came. */
export const HOLD_COMMANDS = ["commands", "command", "apply", "revert"];

export function namedFields(thing: Record<string, unknown>, holder: string, outer: string): Fields {
  const { type, deed, effect, of, what } = thing;
  const fields = BY_TYPE[type as string] ?? BY_HOLDER[holder] ?? BY_HOLDER[`${outer}.*`] ?? {};
  // In these cases the name or the label is someone's own words.
  const isTyped = deed === "free_action" || deed === "arrange" || effect === "custom" || [of, what].includes("trait");
  return isTyped ? { ...fields, name: [], label: [] } : fields;
}
