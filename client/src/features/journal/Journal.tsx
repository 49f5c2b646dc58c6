import { combatant, entries, isReplay, session } from "../../connection/current";
import { refusalOf } from "../../connection/http";
import { locale, t } from "../../i18n";
import type { Entry } from "../../protocol";
import { Button, classes } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { showRefusal } from "../../ui/toasts";
import { Unfetched } from "../../ui/Unfetched";
import type { JournalLine } from "./line";
import { isOnlyAnswers, paragraphsOf } from "./paragraphs";

function Margin({ line }: { line?: JournalLine }) {
  if (line?.round) return <b class="name">{t("round.short", { round: line.round })}</b>;
  return combatant(line?.about) ? <Face id={line?.about} /> : <span />;
}

const EntryItem = ({ entry }: { entry: Entry }) => (
  <>
    {paragraphsOf(entry)
      .toReversed()
      .map((lines, index) => (
        <li
          key={index}
          class={classes("paragraph", entry.undone && "is-undone")}
          title={new Date(entry.time * 1000).toLocaleTimeString(locale.value)}
        >
          <Margin line={lines[0]} />
          <div>
            {entry.undone && <span class="tag">{t("undone")}</span>}
            {lines.map(({ heading, text }, place) =>
              heading ? <p key={place}>{text}</p> : <small key={place}>{text}</small>,
            )}
          </div>
        </li>
      ))}
  </>
);

const isLoaded = () => isReplay() || session().journal.value === "loaded";

export function OlderEntries() {
  const retry = session().journal.value === "failed" ? () => session().followJournal() : undefined;
  if (!isLoaded()) return <Unfetched retry={retry} />;
  const load = () =>
    session()
      .loadJournal(session().entries.value[0]?.id)
      .catch((error) => showRefusal(refusalOf(error)));
  return session().olderEntries.value && !isReplay() ? (
    <Button look="quiet" onClick={load}>
      {t("journal.older")}
    </Button>
  ) : null;
}

/** Such an entry ends the turn of someone hidden, and a row of its own would point that out. */
const isBareTurn = ({ events }: Entry) => events.every(({ type }) => type === "turn_started");

export function Journal() {
  const lastDeed = entries().findLastIndex((entry) => !isOnlyAnswers(entry));
  const told = entries().filter((entry, index) => !isBareTurn(entry) && (index > lastDeed || !isOnlyAnswers(entry)));
  return (
    <div class="journal" tabIndex={0} role="region" aria-label={t("journal")}>
      {!told.length && isLoaded() && <p class="empty">{t("journal.empty")}</p>}
      <ol>
        {told.toReversed().map((entry) => (
          <EntryItem key={entry.id} entry={entry} />
        ))}
      </ol>
      <OlderEntries />
    </div>
  );
}
