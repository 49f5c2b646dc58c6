import { ARCHETYPES, type Archetype, type Variant } from "../../../content/archetypes";
import type { Wording } from "../../../content/translated";
import { alphabetical, language, t } from "../../../i18n";
import { wordsOf } from "../../../i18n/search";

const SAY_NOTHING = wordsOf("a an the of and to super power de du des d le la les l un une et en pouvoir");
const SENSES = "senses sight vision hearing smell radar sonar detection perception sens vue ouie odorat flair";
const SHORTEST_ROOT = 4;

/** A plural is cut to its singular, so that "clones" and "jumeaux" are found. */
const singulars = (text: string) => wordsOf(text).map((word) => word.replace(/(?<=...)[sx]$/, ""));
const both = ({ en, fr }: Wording) => `${en} ${fr}`;

/** Two words are akin if only their endings differ, as with "healer" and "healing". */
function isAkin(one: string, other: string): boolean {
  const root = Math.max(SHORTEST_ROOT, Math.min(one.length, other.length) - 2);
  return one.length >= root && other.startsWith(one.slice(0, root));
}

/** A whole word counts for most, then a word that is still being typed, then one that is akin. */
const likeness = (typed: string, word: string) =>
  word === typed ? 1 : word.startsWith(typed) ? 0.5 : isAkin(typed, word) ? 0.3 : 0;

/** Each typed word gets the score of the best place where it is found. A description counts only for what it says. */
function scoresOf(typed: string[], archetype: Archetype, variant: Variant): number[] {
  const places = Object.entries({
    8: `${both(variant.name)} ${variant.synonyms ?? ""}`,
    6: both(archetype.name),
    5: archetype.synonyms,
    2: t(`category.${variant.defaults.category}`),
  }).flatMap(([weight, text]) => singulars(text).map((word) => ({ word, weight: Number(weight) })));
  const described = singulars(`${both(variant.text)} ${both(archetype.text)}`);
  return typed.map((each) =>
    Math.max(
      ...places.map(({ word, weight }) => weight * likeness(each, word)),
      Number(described.some((word) => word.startsWith(each))),
    ),
  );
}

/** The book makes super senses traits, so whoever looks for one here is told where to go. */
export const isAboutSenses = (search: string): boolean =>
  singulars(search).some((word) => singulars(SENSES).includes(word));

export interface Found {
  archetypes: Archetype[];
  /** No variant has every word, so these are the ones that have the most. */
  isPartial: boolean;
}

/** The library is searched in both languages at once. The best match comes first, with its archetype. */
export function searchLibrary(search: string): Found {
  const words = singulars(search);
  const telling = words.filter((word) => !SAY_NOTHING.includes(word));
  const typed = telling.length ? telling : words;
  const scored = ARCHETYPES.toSorted((a, b) => alphabetical(a.name[language.value], b.name[language.value])).flatMap(
    (archetype) =>
      archetype.variants.map((variant) => {
        const scores = scoresOf(typed, archetype, variant);
        return { archetype, variant, hits: scores.filter(Boolean).length, score: scores.reduce((a, b) => a + b, 0) };
      }),
  );
  const most = Math.max(...scored.map(({ hits }) => hits));
  const best = scored.filter(({ hits }) => hits === most && (hits || !typed.length)).sort((a, b) => b.score - a.score);
  const archetypes = [...new Set(best.map(({ archetype }) => archetype))].map((archetype) => ({
    ...archetype,
    variants: best.flatMap((each) => (each.archetype === archetype ? each.variant : [])),
  }));
  return { archetypes, isPartial: most < typed.length };
}
