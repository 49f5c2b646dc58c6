import { isMet } from "../../connection/objectives";
import { listed, someOf } from "../../i18n";
import { isolated } from "../../i18n/direction";
import { MAX_TEXT_LENGTH, type Entry, type Gain, type View } from "../../protocol";
import { gainText } from "../../widgets/sheet/growth";
import { evenings, eventsOf, withoutCluesTakenBack, type Chapter } from "../journal/chapters";
import { bold, escaped, italic } from "../journal/markdownText";
import { say } from "../journal/words";

type Table = Pick<View, "characters" | "campaign" | "memory" | "story">;

interface Part {
  title?: string;
  sentences: string[];
  isFight?: boolean;
}

const distinct = (names: string[]) => [...new Set(names)];
/** Markdown does not read a star between punctuation and the isolate that `listed` adds, so one goes inside too. */
const slanted = (name: string) => italic(isolated(name));
const about = (key: Parameters<typeof say>[0], names: string[], look = escaped) =>
  names.length ? say(key, { names: listed(names.map(look)), count: names.length }) : "";
const item = (title: string | undefined, sentences: string[]) =>
  ["-", title && bold(/[.!?…]$/.test(title) ? title : `${title}.`), ...sentences].filter(Boolean).join(" ");

/**
 * This drafts a game session's "Previously": a line for each scene and fight, and one for growth. The entries must be
 * those that every player reads, so that it can tell no secret.
 */
export function draft(entries: Entry[], number: number, table: Table): string {
  const all = evenings(withoutCluesTakenBack(entries), table.campaign.session);
  const heroes = Object.values(table.characters).flatMap(({ kind, name }) => (kind === "hero" ? [name] : []));
  const known = Object.values(table.story.people).flatMap(({ name, met }) => (met && met < number ? [name] : []));
  const told = new Set<string>();
  const notYetTold = (kind: string, names: string[]) =>
    names.filter((name) => !told.has(kind + name) && told.add(kind + name));

  const chapters = all.find((evening) => evening.number === number)?.chapters ?? [];
  const parts = chapters.flatMap((chapter, index): Part[] => {
    const { opening, entries: its } = chapter;
    const scene = opening?.type === "scene_staged" ? opening : undefined;
    const present = [...(scene?.people ?? []), ...eventsOf(its, "person_entered").map(({ name }) => name)];
    const people = notYetTold("person", present);
    const explored = exploredBefore(chapters, index + 1);
    const here = [...exploredBefore(chapters, index), ...its.filter((entry) => !explored.includes(entry))];
    const clues = eventsOf(here, "handout_shown").flatMap(({ name, to }) => (to ? [] : [name]));
    const found = about("draft.clues", notYetTold("clue", clues), slanted);
    if (opening?.type === "encounter_started") {
      // Whoever the heroes have fought or rescued is no new face in a later scene.
      const fighters = eventsOf(its, "action_declared").flatMap(({ subject, targets }) => [subject, ...targets]);
      known.push(...fighters.flatMap((each) => each?.name ?? []));
      known.push(...eventsOf(its, "encounter_ended").flatMap(({ rescues = [] }) => rescues.map(({ name }) => name)));
      const name = table.memory.fights[opening.fight ?? its[0]?.id ?? ""]?.name;
      return [{ title: name || say("draft.fight"), sentences: [...fight(chapter, heroes), found], isFight: true }];
    }
    const sentences = [
      about(
        "draft.met",
        people.filter((name) => !known.includes(name)),
      ),
      about(
        "draft.again",
        people.filter((name) => known.includes(name)),
      ),
      found,
      ...challenges(chapter, heroes),
    ];
    const isNew = scene && notYetTold("scene", [scene.name]).length;
    return isNew || sentences.some(Boolean) ? [{ title: scene?.name, sentences }] : [];
  });
  return fitted([...linesOf(parts), ...growth(number, table)]);
}

/** What is found on a map just before a fight belongs to that fight, and not to the scene that was left for it. */
function exploredBefore(chapters: Chapter[], index: number): Entry[] {
  const before = chapters[index - 1]?.entries ?? [];
  const laidOut = before.findLastIndex((entry) => eventsOf([entry], "map_laid_out").length);
  return chapters[index]?.opening?.type === "encounter_started" && laidOut >= 0 ? before.slice(laidOut) : [];
}

/** A scene with nothing to tell but the fight that follows shares that fight's line. */
function linesOf(parts: Part[]): string[] {
  const leadsToFight = (index: number) => parts[index + 1]?.isFight && parts[index]?.sentences.every((each) => !each);
  return parts.flatMap(({ title, sentences }, index) => {
    const place = leadsToFight(index - 1) ? parts[index - 1]?.title : undefined;
    return leadsToFight(index) ? [] : item(place && place !== title ? `${place} · ${title}` : title, sentences);
  });
}

/** A challenge is met if any hero succeeded. One that has no name is not worth recalling. */
function challenges({ entries }: Chapter, heroes: string[]): string[] {
  const results = eventsOf(entries, "challenge_settled").filter(({ name }) => heroes.includes(name));
  const titlesOf = (some: typeof results) => distinct(some.flatMap(({ title }) => title ?? []));
  const passed = titlesOf(results.filter(({ outcome }) => outcome === "success"));
  const failed = titlesOf(results).filter((title) => !passed.includes(title));
  return [about("draft.passed", passed, slanted), about("draft.failed", failed, slanted)];
}

const kindOf = (name: string) => name.replace(/ \d+$/, "");

/** The foes are those whom a hero attacked, or who attacked one. Minions count with all their like who took a turn. */
function fight({ entries }: Chapter, heroes: string[]): string[] {
  const isHero = (name: string) => heroes.includes(name);
  const met = eventsOf(entries, "action_declared").flatMap(({ deed, subject, targets }) => {
    const names = subject && deed === "attack" ? targets.map(({ name }) => name) : [];
    return !subject || isHero(subject.name) ? names : names.some(isHero) ? [subject.name] : [];
  });
  const broken = eventsOf(entries, "knocked_out").flatMap(({ destroyed, subject }) =>
    destroyed ? [subject.name] : [],
  );
  const fought = met.filter((name) => !isHero(name) && !broken.includes(name));
  const present = distinct([...fought, ...eventsOf(entries, "turn_started").map(({ subject }) => subject.name)]);
  const foes = distinct(fought.map(kindOf)).map((name) => {
    const count = present.filter((each) => kindOf(each) === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  const [{ outcome = "none", objectives = [], rescues = [] } = {}] = eventsOf(entries, "encounter_ended");
  const aims = (achieved: boolean) => objectives.flatMap((each) => (isMet(each) === achieved ? [each.name] : []));
  const fallen = eventsOf(entries, "knocked_out").map(({ subject }) => subject.name);
  return [
    say("draft.outcome", { outcome, count: foes.length, names: someOf(foes.map(escaped)) }),
    about("draft.fell", distinct(fallen.filter(isHero))),
    about("draft.achieved", aims(true), slanted),
    about("draft.missed", aims(false), slanted),
    about(
      "draft.rescued",
      rescues.flatMap((each) => (each.rescued ? [say("draft.some", { ...each })] : [])),
    ),
  ];
}

/** Heroes who gained the same things, as they often do, share a sentence. */
function growth(number: number, { characters, campaign }: Table): string[] {
  const byGains = new Map<string, string[]>();
  for (const [id, steps] of Object.entries(campaign.growth)) {
    const hero = characters[id];
    const gains: Gain[] = steps.flatMap((step) => (step.session === number ? step.gains : []));
    const text = escaped(gains.map(gainText).join(", "));
    if (text && hero?.kind === "hero" && !hero.binned) byGains.set(text, [...(byGains.get(text) ?? []), hero.name]);
  }
  const sentences = [...byGains].map(([gains, names]) =>
    say("draft.gains", { names: listed(names.sort().map(escaped)), gains }),
  );
  return sentences.length ? [item(say("draft.growth"), sentences)] : [];
}

/** An evening too long to fit loses its first lines, since the players most need to recall how it ended. */
function fitted(lines: string[]): string {
  const first = lines.findIndex((_, index) => lines.slice(index).join("\n").length <= MAX_TEXT_LENGTH);
  return first < 0 ? "" : lines.slice(first).join("\n");
}
