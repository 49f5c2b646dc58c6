import { expect, test } from "vitest";
import { patched } from "../../../connection/views";
import type { View } from "../../../protocol";
import { basisIn } from "./basis";

const fighter = { character: "sheet", reserve: 4, vigour: 5, at: [0, 0], out: false };
const view = {
  table: { settings: {} },
  characters: {},
  intentions: {},
  encounter: {
    ...{ round: 1, active: "ally", acted: [], stack: [], objectives: {}, effects: {} },
    combatants: { me: fighter, ally: fighter, foe: fighter, guard: fighter, other: fighter },
  },
} as unknown as View;
const aimingAt = (target: string) => ({ commands: [], steps: [{ targets: [target] }] });

const basis = (seen: View) =>
  basisIn(
    seen,
    "me",
    [{ command: { type: "attack", actor: "me", target: "foe", tokens: 0 }, draft: { actor: "me" } }],
    [{ preview: { quotes: [], targets: ["foe"], crossing: [], helpers: ["guard"] } }],
  );

test.each<[string, unknown, boolean]>([
  ["/encounter/active", "other", false],
  ["/encounter/acted/0", "ally", false],
  ["/encounter/stack/0", { frame: "action", actor: "ally" }, false],
  ["/encounter/combatants/other/vigour", 1, false],
  ["/intentions/ally", aimingAt("other"), false],
  ["/intentions/ally", { ...aimingAt("foe"), next_round: true }, false],
  ["/intentions/me", aimingAt("foe"), false],
  ["/intentions/ally", aimingAt("foe"), true],
  ["/encounter/round", 2, true],
  ["/encounter/acted/0", "me", true],
  ["/encounter/effects/e1", {}, true],
  ["/encounter/combatants/me/reserve", 1, true],
  ["/encounter/combatants/foe/vigour", 1, true],
  ["/encounter/combatants/guard/reserve", 0, true],
  ["/encounter/combatants/other/waiting", true, true],
  ["/encounter/combatants/other/reserve", 0, true],
  ["/encounter/combatants/other/reserve", 1, false],
  ["/encounter/combatants/other/at", [3, 0], true],
])("setting %s to %j bears on a drafted attack: %s", (path, value, bears) => {
  expect(basis(patched(view, [{ op: "add", path, value }])) !== basis(view)).toBe(bears);
});
