import { render } from "preact";
import { expect, test } from "vitest";
import { language } from "../../i18n";
import { MAX_TEXT_LENGTH, type Entry, type GameEvent, type View } from "../../protocol";
import { markdownNodes } from "../../ui/markdownNodes";
import { draft } from "./draft";

const journal = (events: GameEvent[]): Entry[] => events.map((each, time) => ({ id: `${time}`, time, events: [each] }));
const who = (name: string) => ({ id: name, name });
const scene = (name: string, ...people: string[]): GameEvent => ({
  type: "scene_staged",
  number: 1,
  name,
  people,
  text: "",
});
const clue = (name: string, to?: string[]): GameEvent => ({
  type: "handout_shown",
  handout: name,
  name,
  text: "",
  image: null,
  to,
});
const attack = (by: string, on: string): GameEvent => ({
  type: "action_declared",
  deed: "attack",
  subject: who(by),
  targets: [who(on)],
});

const TABLE = {
  characters: { v: { kind: "hero", name: "Volta" } },
  campaign: {
    session: 3,
    growth: { v: [1, 2].map((session) => ({ session, gains: [{ what: "vigour", before: session, after: 5 }] })) },
  },
  memory: { fights: { f: { name: "The bridge" } } },
  story: { people: { a: { name: "Vidal", met: 1 }, b: { name: "Dr *A*", met: 2 } } },
} as unknown as View;

const EVENING = journal([
  scene("Last week"),
  { type: "session_closed", number: 1 },
  scene("The lab", "Vidal", "Dr *A*"),
  ...[clue("A handprint"), clue("For one", ["Volta"]), clue("A slip")],
  { type: "handout_taken_back", handout: "A slip", name: "A slip" },
  { type: "encounter_started", fight: "f" },
  ...[attack("Volta", "Stoker 1"), attack("Stoker 2", "Volta"), attack("Scoria", "Volta"), attack("Vidal", "Scoria")],
  ...["Stoker 2", "Stoker 3", "Vidal"].map((name) => ({ type: "turn_started" as const, subject: who(name) })),
  {
    type: "encounter_ended",
    outcome: "victory",
    objectives: [{ name: "Defuse it", progress: 4, needed: 4 }],
    rescues: [{ name: "Passenger", count: 3, rescued: 2, fallen: 0 }],
  },
  { type: "session_closed", number: 2 },
  scene("Next week"),
]);

test("the draft tells one game session's scenes, public clues, fights and growth, in the GM's language", () => {
  expect(draft(EVENING, 2, TABLE).split("\n")).toEqual([
    "- **The lab.** The heroes met Dr \\*A\\*. They saw Vidal again. A clue: *A handprint*.",
    "- **The bridge.** The heroes won against Stoker ×3 and Scoria. Achieved: *Defuse it*. Rescued: Passenger (2 of 3).",
    "- **The heroes grew.** Volta: Vigour 2 → 5.",
  ]);
  language.value = "fr";
  expect(draft(EVENING, 2, TABLE)).toContain("Les héros l’ont emporté. Face à eux\u00a0: Stoker ×3 et Scoria.");
  expect(draft(EVENING, 2, TABLE)).toContain("De retour\u00a0: Vidal.");
});

test("a scene tells its challenges, and one with nothing to tell shares its fight's line", () => {
  const tried = (title: string | null, outcome: string, name = "Volta") =>
    ({ type: "challenge_settled", title, name, outcome }) as GameEvent;
  const events = [
    scene("The office"),
    ...[tried("The safe", "failure"), tried("The safe", "success"), tried("The roof", "failure")],
    ...[tried(null, "success"), tried("An ambush", "success", "Scoria")],
    scene("The pier"),
    { type: "encounter_started", fight: "f" } as const,
  ];
  language.value = "en";
  expect(draft(journal(events), 3, TABLE).split("\n")).toEqual([
    "- **The office.** A challenge met: *The safe*. A challenge not met: *The roof*.",
    "- **The pier · The bridge.** The heroes fought.",
  ]);
});

test("an evening too long to fit keeps its end", () => {
  const text = draft(
    journal(Array.from({ length: 400 }, (_, index) => scene(`The scene numbered ${index}`))),
    3,
    TABLE,
  );
  expect(text.length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
  expect(text).toMatch(/^- .*399\.\*\*$/s);
});

test("a clue found on a fight's map is told with that fight, and whoever was rescued there is no new face", () => {
  const events = [
    ...[scene("The street"), clue("A tag"), { type: "map_laid_out" } as GameEvent, clue("A ledger")],
    { type: "encounter_started", fight: "f" } as const,
    { type: "encounter_ended", rescues: [{ name: "Pinson", count: 1, rescued: 1, fallen: 0 }] } as GameEvent,
    scene("The embers", "Pinson"),
  ];
  language.value = "en";
  const [street, bridge, embers] = draft(journal(events), 3, TABLE).split("\n");
  expect(street).toBe("- **The street.** A clue: *A tag*.");
  expect(bridge).toContain("A clue: *A ledger*.");
  expect(embers).toBe("- **The embers.** They saw Pinson again.");
});

test.each(["שלום!", "(שלום)"])("the right-to-left clue %s is in italics", (name) => {
  const text = draft(journal([scene("The street"), clue(name)]), 3, TABLE);
  const box = document.createElement("div");
  render(markdownNodes(text), box);
  expect(box.querySelector("em")?.textContent).toContain(name);
});
