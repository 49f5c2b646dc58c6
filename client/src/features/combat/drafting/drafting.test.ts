import { expect, test } from "vitest";
import type { DraftStep, RaiseTerrain } from "../../../protocol";
import { blankDraft } from "../composer/draft";
import { openAmong } from "./openStep";
import { draftOf, isSameStep, type Forms } from "./reading";

const form = (fixed: Record<string, string | boolean>, ...fields: NonNullable<Forms[string]>["fields"]) => ({
  fixed,
  fields,
  scaled: true,
});
const FORMS: Forms = {
  attack: form({ type: "attack" }, { name: "target", kind: "foe" }, { name: "effect", kind: "effect" }),
  charge: form({ type: "attack", charge: true }, { name: "target", kind: "foe" }),
  move: form({ type: "move" }, { name: "to", kind: "place" }),
  heal: form({ type: "heal" }, { name: "target", kind: "recipients" }),
  raise_terrain: form({ type: "raise_terrain" }, { name: "shape", kind: "ground" }),
  open_portal: form({ type: "raise_terrain", kind: "portal" }, { name: "shape", kind: "mouths" }),
};
const actor = "menhir";
const charge: DraftStep = { type: "attack", actor, target: "scoria", power: "fist", tokens: 4, charge: true };
const step: DraftStep = { type: "move", actor, to: [3, 4], step: true };
const wait: DraftStep = { type: "wait", actor };
const wall: RaiseTerrain = {
  type: "raise_terrain",
  actor,
  tokens: 2,
  name: "Wall",
  kind: "solid",
  shape: { start: [0, 0], end: [5, 0] },
};

test.each<[DraftStep, object]>([
  [charge, { verb: "attack", targets: ["scoria"], power: "fist", tokens: 4, charge: true, effect: "damage" }],
  [{ ...charge, joined_by: ["one"] }, { notJoining: ["two"] }],
  [step, { verb: "move", power: "step", point: [3, 4] }],
  [{ type: "heal", actor, power: "balm", tokens: 2, target: "a", also: ["b"] }, { targets: ["a", "b"] }],
  [wall, { verb: "raise_terrain", name: "Wall", form: "wall", point: [0, 0], end: [5, 0], power: "" }],
  [{ ...wall, kind: "portal" }, { verb: "open_portal" }],
])("step %# opens with the choices that make it", (command, choices) => {
  expect(draftOf(command, FORMS, ["one", "two"])).toMatchObject(choices);
});

test("a step is the same once the server has filled in its defaults, and not once its strength has changed", () => {
  const filled: DraftStep = { ...charge, effect: "damage", metres: 20, steal: null, to: null, save_bonus: false };
  expect([filled, { ...charge, tokens: 3 }].map((other) => isSameStep(charge, other, FORMS))).toEqual([true, false]);
});

test("the player's choices follow their step when an earlier one goes", () => {
  const earlier = { index: 1, step: charge, draft: blankDraft("guard") };
  expect(openAmong([charge], FORMS, earlier)).toEqual({ ...earlier, index: 0 });
});

test("a new step that is half made stays open when the draft gets shorter", () => {
  const earlier = { index: 2, draft: blankDraft("heal") };
  expect(openAmong([step], FORMS, earlier)).toEqual({ ...earlier, index: 1 });
});

test("a step that was set from elsewhere opens as it is, and a wait opens the step after it", () => {
  expect(openAmong([step], FORMS, { index: 0, step: charge, draft: blankDraft("attack") })).toEqual({ index: 0, step });
  expect(openAmong([step, wait], FORMS)).toEqual({ index: 2 });
});
