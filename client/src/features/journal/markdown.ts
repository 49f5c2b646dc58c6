import { listed, locale, t } from "../../i18n";
import type { Entry, GameEvent, HandoutShown, MemoryView } from "../../protocol";
import { changesText } from "../campaign/words";
import { evenings, eventsOf, type Chapter, type Evening } from "./chapters";
import type { JournalLine } from "./line";
import { linesOf } from "./lines";
import { bold, escaped, inline, italic, quoted } from "./markdownText";
import { isOnlyAnswers, merged, paragraphsOf } from "./paragraphs";
import { say } from "./words";

export interface Chronicle {
  title: string;
  /** This is the number of the present game session. */
  session: number;
  sessions: MemoryView["sessions"];
  fightName: (key: string) => string;
  previously: Record<string, string>;
  sums: boolean;
}

type Types = GameEvent["type"][];
/** The chronicle's headings and quotations tell these. */
const TOLD_APART: Types = ["scene_staged", "scene_started", "encounter_started", "session_closed", "handout_shown"];
/** These are the table's business rather than the story's, and come only with the sums. */
const ROUTINE: Types = [
  ...(["seat_joined", "seat_removed", "hero_claimed", "hero_given", "hero_released", "hero_taken_back"] as const),
  ...(["settings_changed", "rewound", "rulings_forgotten", "previously_shown", "map_opened", "map_closed"] as const),
  ...(["turn_ended", "turn_taken", "answered", "waited", "wait_kept", "wait_dropped", "defence_raised"] as const),
  ...(["placed", "resized", "took_position", "rule_waived", "sheet_opened", "npc_sheet_opened"] as const),
  ...(["reserve_adjusted", "defence_adjusted", "vigour_adjusted", "npc_record_changed"] as const),
  ...(["next_action_ruled", "action_amended", "defence_ruled", "stage_cleared", "handout_put_away"] as const),
  ...(["map_laid_out", "map_put_away", "fog_painted", "pawn_changed", "complication_marked"] as const),
  ...(["challenge_proposed", "challenge_proposal_accepted", "challenge_proposal_declined"] as const),
  ...(["cue_added", "cue_cancelled", "objective_amended"] as const),
  ...(["challenge_asked", "challenge_answered", "challenge_cancelled", "npc_challenge_changed"] as const),
];
/** The details of these are part of the story. Those of other events are sums. */
const TOLD_WHOLE: Types = [
  "knocked_out",
  "got_up",
  "copy_appeared",
  "copy_vanished",
  "objective_missed",
  "grew",
  "record_changed",
];
/** In a fight, these go on the line of the action that brought them about. */
const CONSEQUENCES: Types = [
  "attack_resolved",
  "interposed",
  "knocked_out",
  "effect_started",
  "action_lost",
  "objective_changed",
];

/** Items of a list follow each other, and a blank line sets any other block apart. */
const joined = (blocks: string[]) =>
  blocks.reduce((all, block, index) => all + (isItem(block) && isItem(blocks[index - 1]) ? "\n" : "\n\n") + block);
const isItem = (block?: string) => !!block?.startsWith("- ");
const named = (title: string, name?: string) => (name ? `${title} · ${escaped(name)}` : title);
const texts = (lines: JournalLine[]) => lines.map(({ text }) => inline(text).trim()).filter(Boolean);
const sentence = (text: string) => (/[.!?…]\**$/.test(text) ? text : `${text}.`);
const roundTitle = (round: number) => `#### ${t("round.n", { round })}`;

/** The file goes by game session, scene and fight. Whispers are left out, because it is meant to be shared. */
export function markdown(entries: Entry[], chronicle: Chronicle): string {
  let fights = 0;
  function chapter(each: Chapter, index: number, all: Chapter[]): string[] {
    const told = (chronicle.sums ? withSums : asAStory)(each.entries.filter((entry) => !isOnlyAnswers(entry)));
    const { opening } = each;
    if (opening?.type === "encounter_started") {
      const name = chronicle.fightName(opening.fight ?? each.entries[0]?.id ?? "");
      return [`### ${named(say("chronicle.fight", { number: ++fights }), name)}`, ...told];
    }
    if (opening?.type === "scene_staged")
      return [
        `### ${named(t("calendar.scene", { number: opening.number }), opening.name)}`,
        ...(opening.people.length ? [italic(say("chronicle.with", { names: listed(opening.people) }))] : []),
        ...(opening.text.trim() ? [quoted(opening.text)] : []),
        ...told,
      ];
    const title = opening ? untitled(opening) : all[index - 1] && say("chronicle.after");
    return told.length && title ? [`### ${title}`, ...told] : told;
  }
  const told = evenings(entries, chronicle.session).flatMap((evening) => {
    const blocks = evening.chapters.flatMap(chapter);
    return blocks.length || evening.number < chronicle.session ? [...heading(evening, chronicle), ...blocks] : [];
  });
  return `${joined([`# ${escaped(chronicle.title)}`, ...told])}\n`;
}

const untitled = ({ type }: GameEvent) =>
  type === "session_closed" ? say("chronicle.closing") : say("chronicle.scene");

/** The dates are those of play, since heroes are often made days before. */
function heading({ number, chapters }: Evening, { session, sessions, previously }: Chronicle): string[] {
  const played = chapters.filter(({ opening }) => opening && opening.type !== "session_closed");
  const times = (played.length ? played : chapters).map(({ entries }) => (entries[0]?.time ?? 0) * 1000);
  const days = new Set(times.map((time) => new Date(time).toLocaleDateString(locale.value, { dateStyle: "full" })));
  const summary = number < session && previously[number]?.trim();
  return [
    `## ${named(t("calendar.session", { number }), sessions[number]?.name)}`,
    italic(listed([...days])),
    ...(summary ? [bold(say("chronicle.in_short")), quoted(summary)] : []),
  ];
}

function quotation(event: GameEvent): string[] {
  if (event.type === "handout_shown") return clue(event);
  const isSaid = event.type === "said" && !event.whisper;
  return isSaid ? [`- ${bold(event.name ?? t("gm"))} · ${italic(event.text)}`] : [];
}

function clue({ name, text, to, by }: HandoutShown): string[] {
  const how = [to && say("chronicle.clue.to", { names: listed(to) }), by && say("chronicle.clue.by", { name: by })];
  const title = [bold(say("chronicle.clue", { name })), ...how.flatMap((each) => (each ? [italic(each)] : []))];
  return [title.join(" · "), ...(text.trim() ? [quoted(text)] : [])];
}

/** A clue that is shown again, as when a hero passes it on, is quoted only the first time. */
function quotedOnce(entries: Entry[]): (event: GameEvent) => string[] {
  const clues = eventsOf(entries, "handout_shown");
  return (event) => {
    const first = event.type === "handout_shown" && clues.find(({ handout }) => handout === event.handout);
    return first && first !== event && first.text === event.text ? clue({ ...event, text: "" }) : quotation(event);
  };
}

function withSums(entries: Entry[]): string[] {
  const quote = quotedOnce(entries);
  return entries.flatMap((entry) => [
    ...paragraphsOf({ ...entry, events: entry.events.filter(({ type }) => !TOLD_APART.includes(type)) }).flatMap(
      ([first, ...details]) =>
        first?.round
          ? [roundTitle(first.round), ...texts(details).map((line) => `- ${line}`)]
          : [[`- ${inline(first?.text).trim()}`, ...texts(details).map((line) => `  - ${line}`)].join("\n")],
    ),
    ...entry.events.flatMap(quote),
  ]);
}

function asAStory(entries: Entry[]): string[] {
  const [blocks, quote]: [string[], ReturnType<typeof quotedOnce>] = [[], quotedOnce(entries)];
  /** This says what the last line is about, so that what follows from it can join it. */
  let subject: string | undefined;
  let arrivals: string[] = [];
  const add = (about: string | undefined, ...added: string[]) => {
    if (added.length) subject = about;
    blocks.push(...added);
  };
  const append = (text: string) => blocks.push(`${blocks.pop()} ${text}`);
  for (const event of entries.flatMap(({ events }) => merged(events))) {
    add(undefined, ...quote(event));
    if (event.type === "turn_started") subject = undefined;
    if (TOLD_APART.includes(event.type) || ROUTINE.includes(event.type)) continue;
    if (event.type === "round_started") add(undefined, roundTitle(event.round));
    else if (event.type === "challenge_settled" || event.type === "npc_challenge_settled") {
      const title = bold(
        sentence(event.title ? say("chronicle.titled", { name: event.title }) : say("chronicle.challenge")),
      );
      if (subject !== title) add(title, `- ${title}`);
      append(sentence(texts(linesOf({ ...event, title: null }))[0] ?? ""));
    } else if (event.type === "hero_joined") {
      if (subject === "arrivals") blocks.pop();
      arrivals = subject === "arrivals" ? [...arrivals, event.name] : [event.name];
      add("arrivals", `- ${say("chronicle.heroes", { names: listed(arrivals.map(bold)), count: arrivals.length })}`);
    } else if (event.type === "encounter_ended") {
      const [ending = "", ...results] = texts(linesOf(event));
      add(undefined, sentence(ending), ...results.map((each) => `- ${each}`));
    } else if (event.type === "record_changed" && event.cause === "session") {
      add(undefined, `- ${bold(event.name)} · ${sentence(escaped(changesText(event)))}`);
    } else {
      const lines = linesOf(event).filter(({ heading }) => heading || TOLD_WHOLE.includes(event.type));
      const told = texts(lines).map(sentence).join(" ");
      if (told && subject === "action" && CONSEQUENCES.includes(event.type)) append(told);
      else if (told) add(event.type === "action_declared" ? "action" : undefined, `- ${told}`);
    }
  }
  return blocks;
}
