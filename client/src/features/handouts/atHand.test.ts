import { expect, test, vi } from "vitest";
import { named } from "./atHand";

const story = vi.hoisted((): { handouts?: string[]; stage?: { handouts: string[] } } => ({}));
vi.mock("../../connection/current", () => ({ view: () => ({ story }) }));
vi.mock("../../ui/editing/drafts", () => ({ seatDraft: () => ({}) }));
vi.mock("./shelves", () => ({
  handouts: () => ["latest", "scenario's", "scene's"].map((id) => [id, { name: "The letter" }]),
}));

test("a link means the scene's handout, then the current scenario's, then the latest", () => {
  expect(named("the letter")).toBe("latest");
  story.handouts = ["scenario's", "scene's"];
  expect(named("the letter")).toBe("scenario's");
  story.stage = { handouts: ["scene's"] };
  expect(named("the letter")).toBe("scene's");
});
