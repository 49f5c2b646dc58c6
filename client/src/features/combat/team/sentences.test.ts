import { beforeEach, expect, test } from "vitest";
import { language } from "../../../i18n";
import type { TargetForecast, TeamForecast } from "../../../protocol";
import { hasRoomForSums, headlineOf, unknownsOf } from "./sentences";

const NOTHING: TeamForecast = {
  order: [],
  targets: [],
  objectives: [],
  threats: {},
  unknowns: { masked: [], unshown: [], waiting: [], between: [], helpers: [], unsettled: [] },
  skipped: [],
  caught: [],
};
const blows = [{ actor: "Alizé", strength: 4, tokens: 3, defence: 3, worn: 0, damage: 1 }];
const SCORIA: TargetForecast = { target: "Scoria", vigour: 8, loss: 4, falls: false, blows };

const headline = (forecast: Partial<TeamForecast>) =>
  headlineOf({ ...NOTHING, ...forecast }, String).replaceAll("\u00a0", " ");

beforeEach(() => void (language.value = "en"));

test.each<[Partial<TargetForecast>, string]>([
  [{}, "Scoria loses at least 4"],
  [{ loss: 8, falls: true }, "Scoria falls for certain"],
  [{ loss: 0 }, "Scoria may lose nothing"],
  [{ vigour: null }, "Scoria loses at least 4, or all that it has"],
  [{ vigour: null, loss: 0, blows: [] }, "Scoria: loss unknown"],
])("the headline promises no more than is known of %o", (target, text) => {
  expect(headline({ targets: [{ ...SCORIA, ...target }] })).toBe(text);
});

test("an objective that is met comes before a loss, but not before a fall", () => {
  const objectives = [{ objective: "Bomb", progress: 6, met: true, by: [] }];
  expect(headline({ objectives, targets: [SCORIA] })).toBe("Bomb: will be done");
  expect(headline({ objectives, targets: [{ ...SCORIA, falls: true }] })).toBe("Scoria falls for certain");
});

test("a target's sums are folded when they would push another target out of sight", () => {
  const targets = [{ ...SCORIA, blows: [...blows, ...blows] }, SCORIA, SCORIA];
  expect([1, 2, 3].map((count) => hasRoomForSums({ ...NOTHING, targets: targets.slice(0, count) }))).toEqual([
    true,
    true,
    false,
  ]);
});

test("what the losses and the risks cannot know is said once", () => {
  const unknowns = { ...NOTHING.unknowns, waiting: ["Oracle"], unshown: ["Scoria"] };
  const threat = { strengths: [], damage: 0, unknown: 2, unshown: ["Scoria"] };
  expect(unknownsOf({ ...NOTHING, unknowns, threats: { Alizé: threat, Menhir: threat } }, String)).toEqual([
    "Oracle is waiting, and may cut in.",
    "Scoria may have powers that it has not shown.",
    "2 foes with secret energy are left out of what you risk.",
  ]);
});
