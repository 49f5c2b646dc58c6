import { expect, test } from "vitest";
import type { Attack, Prices, Quote } from "../protocol";
import { previewAmong, wordingOf } from "./prices";

const quote = (tokens: number) => ({ tokens, paid: tokens }) as Quote;
const on = (target: string) => ({ quotes: [], targets: [target], crossing: [] });
const tooFar = { ...on("far"), refusal: { code: "out_of_range" as const, message: "", details: {} } };
const prices: Prices = {
  ladders: [[quote(1), quote(2)], [quote(3)]],
  attacks: [
    {
      attack: { actor: "me", power: "kick" },
      targets: {
        near: { preview: on("near"), ladder: 0, marks: [{}, { certain: 1 }] },
        other: { preview: on("other"), ladder: 0 },
        far: { preview: tooFar },
      },
    },
    { attack: { actor: "me", power: "kick", charge: true }, targets: { far: { preview: on("far"), ladder: 1 } } },
    { attack: { actor: "me" }, targets: { near: { preview: on("near"), ladder: 1 } } },
  ],
};
const kick: Attack = { type: "attack", actor: "me", turn: "t1", power: "kick", target: "near", tokens: 0 };

test("a target's marks are laid over the ladder that it shares", () => {
  expect(previewAmong(prices, kick)).toEqual({ ...on("near"), quotes: [quote(1), { ...quote(2), certain: 1 }] });
  expect(previewAmong(prices, { ...kick, target: "other" })?.quotes).toEqual([quote(1), quote(2)]);
});

test("a refusal, its variant and bare hands each have their own price", () => {
  expect(previewAmong(prices, { ...kick, target: "far" })).toEqual(tooFar);
  expect(previewAmong(prices, { ...kick, target: "far", charge: true })?.quotes).toEqual([quote(3)]);
  expect(previewAmong(prices, { ...kick, power: null })?.quotes).toEqual([quote(3)]);
});

test("defaults, empty fields and the amount do not make another attack", () => {
  const spelledOut = { ...kick, tokens: 2, effect: "damage", metres: 20, charge: false, joined_by: [], payer: null };
  expect(previewAmong(prices, spelledOut)).toEqual(previewAmong(prices, kick));
});

test.each<Partial<Attack>>([
  { actor: "copy" },
  { target: "unlisted" },
  { power: "bolt" },
  { effect: "stunned" },
  { metres: 40 },
  { charge: true },
  { save_bonus: true },
  { payer: "puppeteer" },
  { joined_by: ["copy"] },
])("an attack with %o is not among the prices", (change) => {
  expect(previewAmong(prices, { ...kick, ...change })).toBeUndefined();
});

test("a wording ignores the order of the fields, and keeps a zero", () => {
  expect(wordingOf({ a: 1, b: 2 })).toBe(wordingOf({ b: 2, a: 1 }));
  expect(wordingOf({ tokens: 0 })).not.toBe(wordingOf({}));
});
