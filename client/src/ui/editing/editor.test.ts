import { afterEach, expect, test, vi } from "vitest";
import { KeptDraft } from "../../browser/drafts";
import type { Command, Refusal } from "../../protocol";
import { Autosave } from "./autosave";
import { BLANKS, put } from "./changes";
import { Editor, type Edit } from "./editor";

interface Thing {
  name: string;
  notes: string;
  powers: { id: string; name: string; modifier: number }[];
  outlets: string[];
  identity: object | null;
  objectives: object[];
}

const [RAY, WALL] = [
  { id: "ray", name: "Ray", modifier: 0 },
  { id: "wall", name: "Wall", modifier: 0 },
];
const BOMB = { key: "bomb", consequence: null, challenge: null };
const CLASH: Refusal = { code: "stale_prompt", message: "", details: { reason: "edit_clash" } };

/** The test plays the server: it changes `thing`, and answers each command when it chooses. */
function table() {
  const thing: Thing = {
    name: "Volta",
    notes: "",
    powers: [RAY, WALL],
    outlets: ["Jazz"],
    identity: null,
    objectives: [BOMB],
  };
  const made = {
    thing,
    sent: [] as { changed: Partial<Thing>; base: Partial<Thing>; answer: (refusal: Refusal | null) => void }[],
    open: () =>
      new Editor<Thing>(
        {
          read: () => made.thing,
          command: (changed, base) => ({ changed, base }) as unknown as Command,
          tidy: (thing) => ({ ...thing, name: thing.name.trim() }),
        },
        new KeptDraft<Edit<Thing>>("thing"),
        (command) => new Promise((answer) => made.sent.push({ ...(command as object), answer } as never)),
      ),
    accept() {
      made.thing = { ...made.thing, ...made.sent.at(-1)?.changed };
      made.sent.at(-1)?.answer(null);
    },
  };
  return made;
}

const type = (editor: Editor<Thing>, path: string, value: unknown) =>
  editor.change((thing) => put(thing, path.split("."), value));

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  vi.useRealTimers();
});

test("only the changed item is sent, and the changes of others show", () => {
  const server = table();
  const editor = server.open();
  type(editor, "powers.ray.name", "Beam");
  server.thing = { ...server.thing, notes: "Theirs", powers: [{ ...RAY, modifier: 1 }] };
  expect(editor.value).toMatchObject({ notes: "Theirs", powers: [{ name: "Beam", modifier: 1 }] });
  void editor.save();
  expect(server.sent[0]?.changed).toEqual({ powers: [{ id: "ray", name: "Beam", modifier: 1 }] });
  expect(server.sent[0]?.base).toEqual({ powers: [{ id: "ray", name: "Ray", modifier: 1 }] });
});

test("a clash outlasts more typing and a reload, and holds back only its own field", () => {
  const server = table();
  type(server.open(), "notes", "Mine");
  server.thing = { ...server.thing, notes: "Theirs" };
  type(server.open(), "name", "Ampère");
  const editor = server.open();
  expect(editor.clashes).toEqual([{ path: ["notes"], origin: table().thing.notes, mine: "Mine", theirs: "Theirs" }]);
  expect(editor.unsaved).toEqual([["name"]]);
  editor.settle(["notes"], "Mine");
  expect([editor.clashes, editor.unsaved]).toEqual([[], [["name"], ["notes"]]]);
});

test("a change to an item that someone has removed is a clash about the item", () => {
  const server = table();
  const editor = server.open();
  type(editor, "powers.ray.name", "Beam");
  type(editor, "powers.ray.modifier", 2);
  server.thing = { ...server.thing, powers: [WALL] };
  expect(editor.clashes).toMatchObject([
    { path: ["powers", "ray"], mine: { id: "ray", name: "Beam", modifier: 2 }, theirs: undefined },
  ]);
});

test("two people can each be the first to write a part of an identity", () => {
  const server = table();
  const editor = server.open();
  type(editor, "identity", { ...BLANKS.identity, origin: "A comet" });
  server.thing = { ...server.thing, identity: { ...BLANKS.identity, look: "Sparks" } };
  expect(editor.value?.identity).toEqual({ ...BLANKS.identity, origin: "A comet", look: "Sparks" });
  expect([editor.clashes, editor.unsaved]).toEqual([[], [["identity", "origin"]]]);
  server.thing = { ...server.thing, identity: { ...BLANKS.identity, origin: "A spider" } };
  expect(editor.clashes).toEqual([{ path: ["identity", "origin"], origin: "", mine: "A comet", theirs: "A spider" }]);
});

test("of two things made in the same place, only the parts that differ are disputed", () => {
  const server = table();
  const editor = server.open();
  type(editor, "objectives.bomb.consequence", { ...BLANKS.consequence, text: "It blows." });
  type(editor, "objectives.bomb.challenge", { difficulty: 4, skills: ["art"] });
  const [consequence, challenge] = [
    { ...BLANKS.consequence, defeat: true },
    { difficulty: 6, skills: ["art"] },
  ];
  server.thing = { ...server.thing, objectives: [{ ...BOMB, consequence, challenge }] };
  expect(editor.value?.objectives).toMatchObject([{ consequence: { text: "It blows.", defeat: true } }]);
  expect(editor.clashes).toMatchObject([
    { path: ["objectives", "bomb", "challenge", "difficulty"], mine: 4, theirs: 6 },
  ]);
});

test("lines added by two people both stay", () => {
  const server = table();
  const editor = server.open();
  type(editor, "outlets", ["Jazz", "Chess"]);
  server.thing = { ...server.thing, outlets: ["Go"] };
  expect([editor.value?.outlets, editor.clashes]).toEqual([["Chess", "Go"], []]);
});

test.each(["ABC", ""])("my own save is no clash with what I typed since (%j), even if its answer is lost", (typed) => {
  const server = table();
  const editor = server.open();
  type(editor, "notes", "AB");
  void editor.save();
  type(editor, "notes", typed);
  server.thing = { ...server.thing, notes: "AB" };
  const reloaded = server.open();
  expect([reloaded.value?.notes, reloaded.clashes, reloaded.unsaved]).toEqual([typed, [], [["notes"]]]);
});

test("a space that the server trims stays in the field, and is no clash later", async () => {
  const server = table();
  const editor = server.open();
  type(editor, "name", "Lady ");
  const saved = editor.save();
  server.accept();
  expect([await saved, editor.value?.name]).toEqual([true, "Lady "]);
  server.thing = { ...server.thing, name: "Lord" };
  expect([editor.value?.name, editor.clashes]).toEqual(["Lord", []]);
});

test("after the server finds a clash, the other fields are sent again", async () => {
  vi.useFakeTimers();
  const server = table();
  const editor = server.open();
  type(editor, "notes", "Mine");
  type(editor, "name", "Ampère");
  void new Autosave(editor).now();
  server.thing = { ...server.thing, notes: "Theirs" };
  server.sent[0]?.answer(CLASH);
  await vi.runAllTimersAsync();
  expect(server.sent.map(({ changed }) => changed)).toEqual([{ name: "Ampère", notes: "Mine" }, { name: "Ampère" }]);
});

test("a refused save keeps the text, and is not repeated by itself", async () => {
  vi.useFakeTimers();
  const server = table();
  const editor = server.open();
  type(editor, "notes", "Mine");
  void new Autosave(editor).now();
  server.sent[0]?.answer({ code: "limit_reached", message: "", details: { reason: "table_full" } });
  await vi.runAllTimersAsync();
  expect([server.sent.length, editor.value?.notes, editor.isSaved]).toEqual([1, "Mine", false]);
});

test("a quarter of an hour of typing is saved all along, in few commands", async () => {
  vi.useFakeTimers();
  const server = table();
  const editor = server.open();
  const autosave = new Autosave(editor);
  let answered = 0;
  for (let length = 1; length <= 4000; length++) {
    type(editor, "notes", "x".repeat(length));
    autosave.soon(true);
    await vi.advanceTimersByTimeAsync(225);
    if (server.sent.length > answered) [answered] = [server.sent.length, server.accept()];
    expect(length - server.thing.notes.length).toBeLessThan(50);
  }
  expect(answered).toBeLessThan(220);
});
