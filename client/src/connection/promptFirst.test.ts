import { effect, signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { View } from "../protocol";
import { promptFirst } from "./promptFirst";

const asking = (...actors: string[]) =>
  ({
    you: { seat: "mine", role: "player" },
    prompts: actors.map((actor) => ({ id: `to ${actor}`, actor, blocks: true })),
    encounter: { combatants: { hero: { character: "hero" }, ally: { character: "ally" } } },
    characters: { hero: { seat: "mine" }, ally: { seat: "theirs" } },
  }) as unknown as View;

function following(first: View) {
  const latest = signal(first);
  const { settled } = promptFirst(latest);
  effect(() => void settled.value);
  return { latest, settled };
}

test("the rest of the screen waits for the paint of a seat's own prompt, then has the latest view", async () => {
  const before = asking();
  const { latest, settled } = following(before);
  latest.value = asking("hero");
  latest.value = asking("hero", "ally");
  expect(settled.value).toBe(before);
  await vi.waitFor(() => expect(settled.value).toBe(latest.value));
  latest.value = asking("hero");
  expect(settled.value).toBe(latest.value);
});

test("nothing waits for someone else's prompt, for one that is withdrawn, or on a first screen", () => {
  const { latest, settled } = following(asking("hero"));
  expect(settled.value).toBe(latest.value);
  latest.value = asking("ally");
  expect(settled.value).toBe(latest.value);
  latest.value = asking("hero");
  latest.value = asking();
  expect(settled.value).toBe(latest.value);
});
