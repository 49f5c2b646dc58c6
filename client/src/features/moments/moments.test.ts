import { expect, test } from "vitest";
import type { AttackResolved, Entry, GameEvent, Term } from "../../protocol";
import { momentsOf } from "./moments";
import { isNews, withEntry } from "./queue";
import { wordsOf } from "./words";

const [volta, scoria] = [
  { id: "v", name: "Volta" },
  { id: "s", name: "Scoria" },
];
const against = { own: { tokens: 2, strength: 2 }, total: 2 };
const masked: AttackResolved = {
  type: "attack_resolved",
  subject: scoria,
  attacker: volta,
  strength: 5,
  outcome: "hit",
};
const hit: AttackResolved = { ...masked, against, damage: 3, vigour: [7, 4] };
const attack: GameEvent = { type: "action_declared", subject: volta, deed: "attack", targets: [scoria], strength: 5 };
const knockedOut: GameEvent = { type: "knocked_out", subject: scoria };
const terms: Term[] = [
  { of: "skill", name: "vigilance", amount: 3 },
  { of: "push", amount: 2 },
];
const round: GameEvent = { type: "round_started", round: 2 };
const entry = (...events: GameEvent[]): Entry => ({ id: "e", time: 100, events });
const told = (...events: GameEvent[]) =>
  momentsOf(events).map((moment) => Object.values(wordsOf(moment)).filter(Boolean).join(" | "));

test.each<[GameEvent[], string]>([
  [[{ ...attack, working: { tokens: 4, early: { bonus: 1 }, strength: 5 } }], "Tk-tk-tk | Volta | 4 tokens + 1 bonus"],
  [
    [{ ...attack, working: { tokens: 6, early: { bonus: -1 }, strength: 5 } }],
    "Tk-tk-tk | Volta | 6 tokens − 1 weakening",
  ],
  [
    [{ type: "challenge_settled", title: null, name: "Volta", outcome: "failure", score: { terms, total: 5 } }],
    "Not quite… | Volta | Vigilance 3 + push 2 = 5",
  ],
  [[hit], "Krakk! | Scoria | Vigour 7 → 4"],
  [[hit, knockedOut], "K.O.! | Scoria is out | Vigour 7 → 4"],
  [
    [
      { ...masked, strength: 2, against, outcome: "blocked" },
      { type: "defence_worn", subject: scoria, defence: [2, 1] },
    ],
    "Klonk! | Scoria blocks | 2 against 2 · defence wears to 1",
  ],
  [[{ type: "interposed", subject: volta, targets: [scoria] }], "Get back! | Volta steps in | in front of Scoria"],
  [[{ type: "interrupted", subject: volta }], "Not so fast! | Volta interrupts"],
  [
    [
      { ...attack, deed: "counter" },
      { type: "action_countered", subject: scoria, strength: [5, 2] },
    ],
    "Tchak! | Volta counters | Strength 5 → 2",
  ],
  [[{ type: "effect_started", subject: volta, effect: "blinded", label: null }], "Blinded | Volta"],
  [
    [scoria, volta].map((subject) => ({ type: "revealed", subject, visibility: "energy" })),
    "Vwoom! | Energy revealed | Scoria and Volta",
  ],
  [[round], "Round 2"],
  [[{ type: "entrance_shown", subject: scoria, line: "Kneel." }], "Scoria | And suddenly… | “Kneel.”"],
  [[{ type: "encounter_ended", outcome: "defeat" }], "Defeat…"],
])("the events of an entry make one moment: %#", (events, words) => {
  expect(told(...events)).toEqual([words]);
});

test("numbers that the seat was not sent stay unknown", () => {
  expect(told(attack, masked)).toEqual(["Tk-tk-tk | Volta | Strength 5", "Krakk! | Scoria | 5 against ?"]);
});

test("a move, an unseen attacker, a return to hiding and an undecided fight make no moment", () => {
  const hiding: GameEvent = { type: "revealed", subject: scoria, visibility: "hidden" };
  expect(told({ ...attack, deed: "move" }, { ...attack, subject: null }, hiding, { type: "encounter_ended" })).toEqual(
    [],
  );
});

test("a crowded entry keeps its three weightiest moments, in their order", () => {
  const others = ["a", "b", "c"].map((id) => ({ ...hit, subject: { id, name: id } }));
  const kinds = momentsOf([attack, ...others, hit, knockedOut, round]).map(({ kind }) => kind);
  expect(kinds).toEqual(["hit", "hit", "knockout"]);
});

test("a backlog is skipped, and an undo ends the show", () => {
  const queue = [entry(hit), entry(knockedOut), entry(attack), entry(round)].reduce(withEntry, []);
  expect(queue.map(({ moment }) => moment.kind)).toEqual(["hit", "round"]);
  expect(withEntry(queue, entry({ type: "undone", entries: ["e"] }))).toEqual([]);
});

test("history, late entries and undone ones are not news", () => {
  expect(isNews(entry(hit), 50, 101)).toBe(true);
  expect(isNews(entry(hit), 100.5, 101)).toBe(false);
  expect(isNews(entry(hit), 50, 110)).toBe(false);
  expect(isNews({ ...entry(hit), undone: true }, 50, 101)).toBe(false);
});

test("the scenery's attack gets a panel only if it strikes someone", () => {
  const wire = { type: "action_declared", subject: null, deed: "attack", scenery: true, strength: 2 } as const;
  expect(momentsOf([{ ...wire, targets: [] }])).toEqual([]);
  expect(momentsOf([{ ...wire, targets: [scoria] }])).toMatchObject([{ kind: "hazard" }]);
});

test("an objective has its moment as it is met, unless it is secret", () => {
  const work = (before: number, after: number, secret?: boolean) =>
    momentsOf([{ type: "objective_changed", name: "Bus", amount: [before, after], needed: 4, secret }]);
  expect(work(1, 4)).toEqual([{ kind: "achieved", name: "Bus" }]);
  expect([work(1, 3), work(4, 4), work(1, 4, true)]).toEqual([[], [], []]);
});
