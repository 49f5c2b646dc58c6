import { expect, test } from "vitest";
import type { Prices, Snapshot } from "../protocol";
import { Answers, type Question, type Request } from "./answers";

const guard = (actor: string): Question => ({ command: { type: "guard", actor, tokens: 0 } });
const drafted: Question = { ...guard("me"), draft: { actor: "me" } };
const accepting: Question = { accepting: { call: "focus", actor: "me" } };

function served() {
  const server = { frames: [] as Request[], isDown: false };
  const answers = new Answers((request) => {
    server.frames.push(request);
    const previews = request.commands.map((each) => ({ quotes: [], targets: [JSON.stringify(each)], crossing: [] }));
    return Promise.resolve(server.isDown ? null : { type: "previewed", id: "", previews });
  });
  const change = (path: string, prices?: Prices) =>
    answers.follow({ type: "update", events: [], patch: [{ op: "remove", path }], prices });
  return { server, answers, change };
}

test("questions asked together share a frame for each place, and none is sent twice", async () => {
  const { server, answers } = served();
  const [, other] = await Promise.all([guard("me"), guard("you"), drafted, guard("me")].map((it) => answers.ask(it)));
  await answers.ask(guard("you"));
  expect(server.frames.map(({ commands, draft }) => [commands.length, draft?.actor])).toEqual([
    [2, undefined],
    [1, "me"],
  ]);
  expect(other?.preview?.targets).toEqual([JSON.stringify(guard("you").command)]);
});

test.each([
  ["/handouts/h1", [true, true, true]],
  ["/encounter/strokes/s1", [true, true, true]],
  ["/calls/focus", [true, true, false]],
  ["/intentions/me/commands", [true, true, false]],
  ["/intentions/you", [true, false, false]],
  ["/encounter/combatants/you/at", [false, false, false]],
  ["/something_new", [false, false, false]],
])("after a change of %s, a plain price, a step's and an acceptance are known: %j", async (path, known) => {
  const { answers, change } = served();
  const questions = [guard("me"), drafted, accepting];
  await Promise.all(questions.map((each) => answers.ask(each)));
  change(path);
  expect(questions.map((each) => !!answers.known(each))).toEqual(known);
});

test("the price of an answer is forgotten when someone else answers", async () => {
  const { answers, change } = served();
  const cover: Question = { command: { type: "extend_defence", actor: "me", allies: ["you"], tokens: 0, prompt: "p" } };
  await Promise.all([answers.ask(cover), answers.ask(guard("me"))]);
  change("/encounter/awaiting/1");
  expect([cover, guard("me")].map((each) => !!answers.known(each))).toEqual([false, true]);
});

test("an answer that a change has overtaken is given, but not remembered", async () => {
  const { answers, change } = served();
  const coming = answers.ask(guard("me"));
  change("/encounter/round");
  expect(await coming).toBeDefined();
  expect(answers.known(guard("me"))).toBeUndefined();
});

test("a question that went unanswered can be asked again", async () => {
  const { server, answers } = served();
  server.isDown = true;
  expect(await answers.ask(guard("me"))).toBeUndefined();
  server.isDown = false;
  expect(await answers.ask(guard("me"))).toBeDefined();
});

test("prices stand until others come or a snapshot has none, and never answer for a draft", () => {
  const { answers, change } = served();
  const preview = { quotes: [], targets: ["foe"], crossing: [] };
  const blow: Question = { command: { type: "attack", actor: "me", target: "foe", tokens: 0 } };
  change("/offers", { ladders: [], attacks: [{ attack: { actor: "me" }, targets: { foe: { preview } } }] });
  change("/encounter/round");
  expect(answers.known(blow)).toEqual({ preview });
  expect(answers.known({ ...blow, draft: { actor: "me" } })).toBeUndefined();
  answers.follow({ type: "snapshot" } as Snapshot);
  expect(answers.known(blow)).toBeUndefined();
});
