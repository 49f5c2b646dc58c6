import { beforeEach, expect, test } from "vitest";
import { language } from "../i18n";
import type { View } from "../protocol";
import { heroPhrase } from "./heroPhrases";
import { NAMES } from "./names";
import { libraryPowerId, ownPowerId } from "./powerIds";
import { rewordingFor, terrainRaisedBy } from "./readyMadeNames";

const viewOf = (parts: object) => ({ characters: {}, ...parts }) as unknown as View;
const read = (view: View) => rewordingFor(view)(view);
const reword = <T>(value: T) => rewordingFor(null)(value);
const heroWith = (...powers: object[]) =>
  viewOf({ characters: { a: { kind: "hero", name: "Ace", sheet: { powers } } } });
const powersIn = (view: View) => read(view).characters.a?.sheet?.powers?.map(({ name }) => name);
const attack = (name: string, power: string) => ({ type: "action_declared", subject: { id: "a", name }, power });

beforeEach(() => void (language.value = "en"));

test("powers read in the reader's language, whoever picked them", () => {
  const view = heroWith(
    { id: "arc_lash", name: "Fouet d’arc", category: "off_d" },
    { id: libraryPowerId(), name: "Healing touch", category: "sup" },
    { id: "blow_2", name: "Coup violent", category: "off_c" },
  );
  expect(powersIn(view)).toEqual(["Arc lash", "Healing touch", "Heavy blow"]);
  language.value = "fr";
  expect(powersIn(view)).toEqual(["Fouet d’arc", "Toucher guérisseur", "Coup violent"]);
});

test("so do terrain, objectives, the scenery, places and numbered foes", () => {
  const table = ([wall, bomb, cable, scene, plan, first, second]: string[]) =>
    viewOf({
      encounter: {
        terrain: { t: { name: wall } },
        objectives: { o: { name: bomb } },
        hazards: [{ name: cable }],
        combatants: { a: { name: first }, b: { name: second } },
      },
      story: { stage: { name: scene } },
      memory: { fights: { f: { name: plan } } },
    });
  const french = "Mur de feu/Désamorcer la bombe/Câble rompu/L’aube sur le quai/Le pont/Passager 3/Cogneur B 2 (1)";
  const english = "Fire wall/Defuse the bomb/Snapped cable/Dawn on the quay/The bridge/Passenger 3/Brawler B 2 (1)";
  expect(read(table(french.split("/")))).toEqual(table(english.split("/")));
  expect(reword([attack("Soutier 2", "Riveteuse")])).toEqual([attack("Stoker 2", "Rivet gun")]);
});

test("a power that was made or renamed by hand keeps its name, in the journal too", () => {
  const view = heroWith(
    { id: ownPowerId(), name: "Armure", category: "def" },
    { id: "static_veil", name: "Bouclier", category: "def" },
    { id: libraryPowerId(), name: "Vol", category: "off_c" },
    { id: "arc_lash", name: "Fouet d’arc bleu", category: "off_d" },
  );
  expect(read(view)).toBe(view);
  expect(rewordingFor(view)(attack("Ace", "Vol")).power).toBe("Vol");
});

test("heroes, seats, chat and whatever else people word themselves stay as typed", () => {
  const view = viewOf({
    characters: {
      a: { kind: "hero", name: "Murmure", notes: "Armure", sheet: { name: "Murmure", traits: [{ name: "Esquive" }] } },
      b: { kind: "npc", name: "Poisse", alias: "Passager" },
    },
    seats: { s: { name: "Boxeur" } },
    table: { settings: { conditions: [{ name: "Vertige" }] } },
    encounter: { effects: { e: { effect: "custom", label: "Vertige" } } },
  });
  const events = [
    { type: "said", name: "Boxeur", text: "Mur de feu" },
    { type: "action_declared", deed: "free_action", subject: { id: "a", name: "Murmure (1)" }, name: "Saut" },
  ];
  expect(read(view)).toBe(view);
  expect(rewordingFor(view)(events)).toBe(events);
});

test("a foe of the GM's own keeps its name, but an impostor reads like those whose name it has taken", () => {
  const [real, other] = ["sights", "skull"].map((emblem) => ({ kind: "npc", name: "Soutier", emblem }));
  const namesAmong = (characters: object) =>
    Object.values(read(viewOf({ characters })).characters).map(({ name }) => name);
  expect(namesAmong({ other })).toEqual(["Soutier"]);
  expect(namesAmong({ real, other })).toEqual(["Stoker", "Stoker"]);
});

test("ids, and commands that the page sends back, are left alone", () => {
  const wall = { type: "raise_terrain", name: "Mur de feu" };
  const sent = { intentions: { a: { commands: [wall] } }, apply: { content: { name: "Le pont" } } };
  expect(reword(sent)).toBe(sent);
  expect(reword({ stunts: [{ power: "Tir", name: "Tir" }] })).toEqual({ stunts: [{ power: "Tir", name: "Shot" }] });
});

test("what an update leaves alone is the same object as before", () => {
  const terrain = { t: { name: "Mur de feu" } };
  const [before, after] = [1, 2].map((round) => read(viewOf({ encounter: { round, terrain } })).encounter?.terrain);
  expect(after).toBe(before);
  expect(terrain.t.name).toBe("Mur de feu");
});

test("no name means one thing in English and another in French", () => {
  for (const names of [
    [...NAMES.foes.map(({ name }) => name), ...NAMES.others],
    NAMES.places,
    NAMES.powers.map(({ name }) => name),
  ]) {
    const english = new Set(names.map(([name]) => name));
    expect(names.filter(([, french]) => english.has(french))).toEqual([]);
  }
});

test("a wall from the library knows its kind of terrain", () => {
  expect(["Mur de feu", "Ice wall", "Armour"].map(terrainRaisedBy)).toEqual(["harmful", "solid", undefined]);
});

test("a ready-made hero's complications read in the reader's language", () => {
  expect(["Craint l’eau", "Fears water", "Craint les oies"].map(heroPhrase)).toEqual([
    "Fears water",
    "Fears water",
    "Craint les oies",
  ]);
});
