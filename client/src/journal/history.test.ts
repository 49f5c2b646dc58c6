import { expect, test } from "vitest";
import type { Entry, GameEvent } from "../protocol";
import { standing } from "./history";
import { markdown } from "./markdown";

const play: GameEvent = { type: "turn_ended", subject: { id: "v", name: "<b>_V_</b>" } };
const chat: GameEvent = { type: "said", name: null, text: "# hello\n- [a](b)" };
const journal = (...events: GameEvent[]): Entry[] =>
  events.map((event, time) => ({ id: `${time}`, time, events: [event] }));
const kept = (...events: GameEvent[]) => standing(journal(...events)).map(({ time }) => time);

test("a rewind takes back the play since its moment, and not the chat", () => {
  expect(kept(play, play, chat, { type: "rewound", time: 0 }, play)).toEqual([0, 2, 3, 4]);
});

test("an undo that is rewound, or a rewind that is undone, takes nothing back", () => {
  expect(kept(play, { type: "undone", entries: ["0"] }, { type: "rewound", time: 0 })).toContain(0);
  expect(kept(play, play, { type: "rewound", time: 0 }, { type: "undone", entries: ["2"] })).toEqual([0, 1, 3]);
});

test("in Markdown, what users typed stays text and whispers stay out", () => {
  const text = markdown("A", journal(play, chat, { ...chat, text: "psst", whisper: true }));
  expect(text).toContain("\\<b\\>\\_V\\_\\</b\\>");
  expect(text).toContain("\\# hello - \\[a\\](b)");
  expect(text).not.toContain("psst");
});
