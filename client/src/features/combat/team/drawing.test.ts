import { beforeEach, expect, test } from "vitest";
import { language } from "../../../i18n";
import type { DraftStep, IntentionView, Point, SkippedStep, StepView } from "../../../protocol";
import { drawingOf } from "./drawing";
import { shownSteps } from "./steps";

const PLACES: Record<string, Point> = { alize: [0, 0], scoria: [30, 0], bomb: [0, 9] };
const CHARGE: DraftStep = { type: "attack", actor: "alize", target: "scoria", tokens: 4, charge: true };
const WORK: DraftStep = { type: "work_on", actor: "alize", objective: "bomb", tokens: 2 };
const BLOW: StepView = { targets: ["scoria"], price: { paid: 4, strength: 5 } };
const EFFORT: StepView = { targets: [], price: { paid: 2, strength: 2 } };
const refusal: SkippedStep["refusal"] = { code: "not_enough_energy", message: "", details: {} };

const along = (...metres: number[]) => metres.map((x): Point => [x, 0]);
const drawn = (intention: IntentionView, skipped?: SkippedStep[]) =>
  drawingOf(shownSteps("alize", intention, skipped), (id) => PLACES[id]);

beforeEach(() => void (language.value = "en"));

test("a move and a charge are two arrows, with a ghost where the move stops", () => {
  const { stretches, ghosts } = drawn({ commands: [CHARGE], steps: [{ ...BLOW, path: along(0, 10, 29) }] });
  expect(stretches).toEqual([
    { from: [0, 0], to: [10, 0], isMove: true, label: "Move 10 m" },
    { from: [10, 0], to: [30, 0], strength: 5, label: "Then charge" },
  ]);
  expect(ghosts).toEqual([{ pawn: "alize", at: [10, 0] }]);
});

test("a step after a charge starts from a ghost beside the target", () => {
  const steps = [
    { ...BLOW, path: along(0, 29) },
    { ...EFFORT, path: along(29) },
  ];
  const { stretches, ghosts } = drawn({ commands: [CHARGE, WORK], steps });
  expect(stretches[1]).toEqual({ from: [29, 0], to: [0, 9], label: "Objective +2" });
  expect(ghosts).toEqual([{ pawn: "alize", at: [29, 0] }]);
});

test("a step that is refused, would fail or cannot follow the others is not drawn", () => {
  const arrows = (step: StepView, ...skipping: string[]) =>
    drawn(
      { commands: [CHARGE], steps: [step] },
      skipping.map((actor) => ({ actor, index: 0, refusal })),
    ).stretches;
  expect(arrows(BLOW, "menhir")).toHaveLength(1);
  expect([arrows({ ...BLOW, refusal }), arrows({ ...BLOW, fails: true }), arrows(BLOW, "alize")]).toEqual([[], [], []]);
});

test("what is being chosen stands for the draft", () => {
  const { stretches } = drawn({ commands: [CHARGE], steps: [BLOW], choosing: { command: WORK, step: EFFORT } });
  expect(stretches.map(({ to }) => to)).toEqual([PLACES.bomb]);
});
