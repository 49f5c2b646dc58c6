import { expect, test } from "vitest";
import type { Entry, GameEvent } from "../../protocol";
import { markdown, type Chronicle } from "./markdown";
import { quoted } from "./markdownText";

const journal = (...entries: (GameEvent | GameEvent[])[]): Entry[] =>
  entries.map((events, time) => ({ id: `${time}`, time, events: [events].flat() }));
const CHRONICLE: Chronicle = { title: "A", session: 1, sessions: {}, fightName: () => "", previously: {}, sums: false };

test("in Markdown, what users typed stays text and whispers stay out", () => {
  const play: GameEvent = { type: "interrupted", subject: { id: "v", name: "<b>_V_</b>" } };
  const chat: GameEvent = { type: "said", name: null, text: "# hello\n- [a](b)" };
  for (const sums of [true, false]) {
    const text = markdown(journal(play, chat, { ...chat, text: "psst", whisper: true }), { ...CHRONICLE, sums });
    expect(text).toContain("\\<b\\>\\_V\\_\\</b\\>");
    expect(text).toContain("\\# hello - \\[a\\](b)");
    expect(text).not.toContain("psst");
  }
});

test("a quoted text keeps its emphasis, and brings no HTML, picture or heading", () => {
  expect(quoted("## Note\r\n*See* [[The ticket|this]] \\\\<img> ![a](b)")).toBe(
    "> **Note**\n> *See* this \\\\\\<img> !\\[a\\](b)",
  );
});

test("the chronicle goes by game session, scene and fight, and has the sums only on request", () => {
  const robot = { id: "r", name: "Robot" };
  const clue: GameEvent = { type: "handout_shown", handout: "h", name: "Ticket", text: "Line 12", image: null };
  const entries = journal(
    { type: "seat_joined", name: "Tom" },
    { type: "scene_staged", number: 1, name: "The lab", people: ["Aubry"], text: "Rain." },
    { ...clue, to: ["Volta"] },
    { ...clue, by: "Volta" },
    [
      { type: "encounter_started", fight: "f" },
      { type: "round_started", round: 1 },
    ],
    [
      { type: "attack_resolved", subject: robot, strength: 7, outcome: "hit" },
      { type: "knocked_out", subject: robot },
    ],
    { type: "encounter_ended", outcome: "victory" },
    { type: "session_closed", number: 1 },
    { type: "scene_staged", number: 2, name: "Dawn", people: [], text: "" },
  );
  const chronicle = {
    ...CHRONICLE,
    session: 2,
    sessions: { 1: { name: "Sirens", revision: 0 } },
    fightName: () => "Quay",
  };
  const story = markdown(entries, chronicle);
  expect(story.match(/^#.*/gm)).toEqual([
    "# A",
    "## Game session 1 · Sirens",
    "### Scene 1 · The lab",
    "### Fight 1 · Quay",
    "#### Round 1",
    "## Game session 2",
    "### Scene 2 · Dawn",
  ]);
  expect(story).toContain("*With Aubry.*\n\n> Rain.\n\n**Clue: Ticket** · *shown only to Volta*\n\n> Line 12");
  expect(story.split("Line 12")).toHaveLength(2);
  expect(story).toContain("Robot is out of the fight.");
  const sums = markdown(entries, { ...chronicle, sums: true });
  for (const routine of ["Strength 7", "Tom"])
    expect([story, sums].map((each) => each.includes(routine))).toEqual([false, true]);
});
