import { expect, test } from "vitest";
import { isAboutSenses, searchLibrary } from ".";
import { ARCHETYPES } from "../../../content/archetypes";
import { libraryPowerId, ownPowerId } from "../../../content/powerIds";
import { isKey, language } from "../../../i18n";
import { descriptionOf } from "./description";

const variants = (search: string) => searchLibrary(search).archetypes.flatMap(({ variants }) => variants);
const names = (search: string) => variants(search).map(({ name }) => name.en);

test("there are twenty archetypes, and every effect that they name has a wording", () => {
  const effects = variants("").flatMap(({ defaults }) => defaults.effects ?? []);
  expect(searchLibrary("").archetypes).toHaveLength(20);
  expect(effects.filter((effect) => !isKey(`effect.${effect}`))).toEqual([]);
});

test("a search ignores accents and language, and narrows to the variants that match", () => {
  expect(names("TELEKINESIE poigne")).toEqual(["Distant grip"]);
  expect(names("intangib")).toEqual(["Intangibility"]);
});

test.each(
  Object.entries({
    "Healing touch": ["healer", "healers", "heal", "soigneur", "guérisseur", "guerisseuse", "soins"],
    Sprint: ["speedster", "speedsters", "bolide"],
    "Stand-ins": ["duplicates", "clones", "cloning", "doubles"],
    "Fire wall": ["wall of fire", "walls of flame", "firewall", "mur de feu", "murs de flammes"],
    "Ice wall": ["wall of ice", "mur de glace"],
    Armour: ["tank", "shield", "armor", "force field", "boucliers", "champ de force"],
    "Mind link": ["telepath", "télépathe", "mind reading"],
    Flight: ["fly", "flying", "vol", "voler"],
    Vanishing: ["invisible", "invisibilite", "stealth"],
    "Elemental bolt": ["fireball", "boule de feu", "laser eyes"],
  }),
)("%s comes first for what people call it, in either language", (name, searches) => {
  for (language.value of ["en", "fr"] as const)
    for (const search of searches) {
      expect(names(search)[0], search).toBe(name);
      expect(searchLibrary(search).isPartial, search).toBe(false);
    }
});

test("every archetype is found by its name, in both languages", () => {
  for (const { name } of ARCHETYPES)
    for (const search of [name.en, name.fr])
      expect(
        searchLibrary(search).archetypes.map((each) => each.name),
        search,
      ).toContain(name);
});

test("with no match for every word, the closest are given as such", () => {
  expect(searchLibrary("zzz")).toEqual({ archetypes: [], isPartial: true });
  expect(names("wall of custard")).toContain("Fire wall");
  expect(searchLibrary("wall of custard").isPartial).toBe(true);
});

test("only a search for a sense is sent to the traits", () => {
  expect(["X-ray vision", "super sens", "ouïe fine", "healer", ""].map(isAboutSenses)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("a picked power keeps its description in the reader's language, and a namesake gets none", () => {
  language.value = "en";
  const power = { id: libraryPowerId(), name: variants("healer")[0]?.name.fr ?? "", category: "sup" } as const;
  expect(descriptionOf(power)).toBe("Heal anyone within 5 m.");
  expect(descriptionOf({ ...power, category: "def" })).toBeUndefined();
  expect(descriptionOf({ ...power, id: ownPowerId() })).toBeUndefined();
});
