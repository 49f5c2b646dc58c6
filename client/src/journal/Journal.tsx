import { Undo2 } from "lucide-preact";
import { combatant, isBusy, isGm, send, session, view } from "../connection/current";
import { refusalOf } from "../connection/http";
import { language, someOf, t } from "../i18n";
import type { Entry, GameEvent } from "../protocol";
import { Button, classes } from "../ui/controls";
import { Face } from "../ui/Emblem";
import { complain } from "../ui/toasts";
import { linesOf, type Line } from "./lines";
import "./journal.css";

const undoneIds = (entries: Entry[]) =>
  new Set(entries.flatMap(({ events }) => events.flatMap((event) => (event.type === "undone" ? event.entries : []))));

/** An answer is told on its own only while the attack is still open: afterwards the sums say it all. */
const isOnlyAnswers = ({ events }: Entry) => events.every(({ type }) => type === "answered");

/** The same thing done to many combatants at once is one line. */
function merged(events: GameEvent[]): GameEvent[] {
  const alike = events.flatMap((event) =>
    event.type === "revealed" || event.type === "combatant_added" ? [event] : [],
  );
  const [first] = alike;
  if (!first || alike.length < 2) return events;
  const subject = { id: first.subject.id, name: someOf(alike.map((event) => event.subject.name)) };
  return [{ ...first, subject }, ...events.filter((event) => !(alike as GameEvent[]).includes(event))];
}

function paragraphsOf(entry: Entry): Line[][] {
  const settled = !isOnlyAnswers(entry);
  const paragraphs: Line[][] = [];
  for (const line of merged(entry.events).flatMap((event) =>
    settled && event.type === "answered" ? [] : linesOf(event),
  )) {
    if (line.heading || !paragraphs.length) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}

/** The entry that `undo` would name. The server has the final say. */
function undoable(): Entry | undefined {
  const entries = session().entries.value;
  const undone = undoneIds(entries);
  const latest = entries.findLast(({ id, by }) => by && !undone.has(id));
  return isGm() || latest?.by === view().you.seat ? latest : undefined;
}

export function UndoButton() {
  const entry = undoable();
  if (!entry) return null;
  return (
    <button
      type="button"
      class="button undo"
      disabled={isBusy()}
      onClick={() => send({ type: "undo", entry: entry.id })}
    >
      <Undo2 size={18} aria-hidden />
      {t("undo")}
      <small>{paragraphsOf(entry)[0]?.[0]?.text}</small>
    </button>
  );
}

function Mark({ line }: { line?: Line }) {
  if (line?.round) return <b class="name">{t("round.short", { round: line.round })}</b>;
  return combatant(line?.about) ? <Face id={line?.about} /> : <span />;
}

const EntryItem = ({ entry, undone }: { entry: Entry; undone: boolean }) => (
  <>
    {paragraphsOf(entry)
      .toReversed()
      .map((lines, index) => (
        <li
          key={index}
          class={classes("paragraph", undone && "is-undone")}
          title={new Date(entry.time * 1000).toLocaleTimeString(language.value)}
        >
          <Mark line={lines[0]} />
          <div>
            {undone && <span class="tag">{t("undone")}</span>}
            {lines.map(({ heading, text }, place) =>
              heading ? <p key={place}>{text}</p> : <small key={place}>{text}</small>,
            )}
          </div>
        </li>
      ))}
  </>
);

export function OlderEntries() {
  const load = () =>
    session()
      .loadJournal(session().entries.value[0]?.id)
      .catch((error) => complain(refusalOf(error)));
  return session().olderEntries.value ? (
    <Button look="quiet" onClick={load}>
      {t("journal.older")}
    </Button>
  ) : null;
}

export function Journal() {
  const entries = session().entries.value;
  const undone = undoneIds(entries);
  const lastDeed = entries.findLastIndex((entry) => !isOnlyAnswers(entry));
  const told = entries.filter((entry, index) => index > lastDeed || !isOnlyAnswers(entry));
  return (
    <div class="journal" tabIndex={0} role="region" aria-label={t("journal")}>
      {!entries.length && <p class="empty">{t("journal.empty")}</p>}
      <ol>
        {told.toReversed().map((entry) => (
          <EntryItem key={entry.id} entry={entry} undone={undone.has(entry.id)} />
        ))}
      </ol>
      <OlderEntries />
    </div>
  );
}
