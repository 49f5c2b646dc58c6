import { ArrowLeft, Plus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { liveView, selected, takesPart } from "../../../connection/current";
import { useTexts } from "../../../connection/texts";
import { t } from "../../../i18n";
import { matches } from "../../../i18n/search";
import type { NotebookPage } from "../../../protocol";
import { Button, Fold } from "../../../ui/controls";
import { seatDraft } from "../../../ui/editing/drafts";
import { SearchField } from "../../../ui/SearchField";
import { Unfetched } from "../../../ui/Unfetched";
import { Verbatim } from "../../../ui/Verbatim";
import { NEW_PAGE, unsavedPages, type Writing } from "./drafts";
import { OpenPage } from "./OpenPage";
import { byline, say } from "./words";
import "./notebook.css";

const EXCERPT_LENGTH = 200;
/** The open page is kept, so that a fight or a change of tab leaves the notebook where it was. */
const opened = seatDraft("notebook/open", "");
const revisions = () => selected("notebook", () => liveView().notebook);

/** The notebook shows its list of pages, the last written first, or the one page that is open. */
export function Contents() {
  const { texts: pages, retry } = useTexts("notebook", revisions());
  const [search, setSearch] = useState("");
  const [open, box] = [opened.value, useRef<HTMLElement>(null)];
  const moved = useRef(false);
  function turnTo(page: string) {
    moved.current = true;
    opened.value = page;
  }
  // The button that turned the page has gone, and the keyboard would otherwise start again from the top of the table.
  useLayoutEffect(() => {
    if (moved.current && !box.current?.contains(document.activeElement)) box.current?.focus();
  }, [open]);

  const unsaved = unsavedPages();
  const isFound = ({ name, text }: Writing) => !search || matches([name, text], search);
  const found = Object.entries(pages)
    .filter(([, page]) => isFound(page))
    .sort(([, a], [, b]) => b.time - a.time);
  const strays = [...unsaved].filter(([id, draft]) => !(id in revisions()) && isFound(draft));
  const isLoading = !retry && Object.keys(revisions()).some((id) => !pages[id]);
  const row = (id: string, page: Writing | NotebookPage) => (
    <button key={id} type="button" class="notebook__row" onClick={() => turnTo(id)}>
      <b class="name">
        <Verbatim text={page.name || say("new")} />
      </b>
      <span>
        <Verbatim text={excerpt(page.text, search)} />
      </span>
      {unsaved.has(id) ? (
        <small class="is-energy">{say("unsaved")}</small>
      ) : (
        "by" in page && <small>{byline(page)}</small>
      )}
    </button>
  );
  const rows = (binned: boolean) => found.flatMap(([id, page]) => (page.binned === binned ? row(id, page) : []));
  const inBin = rows(true);
  const isOpen = open in revisions() || open === NEW_PAGE || unsaved.has(open);
  return (
    <section ref={box} class="notebook stack" aria-label={say("notebook")} tabIndex={-1}>
      {retry && <Unfetched retry={retry} />}
      {isOpen ? (
        <>
          <div class="row">
            <Button look="quiet" icon={ArrowLeft} onClick={() => turnTo("")}>
              {say("back")}
            </Button>
          </div>
          {(pages[open] || !(open in revisions())) && (
            <OpenPage key={open} id={open} page={pages[open]} turnTo={turnTo} />
          )}
        </>
      ) : (
        <>
          <div class="row row--tight">
            <SearchField label={say("search")} hint={t("roster.search")} value={search} onChange={setSearch} />
            {takesPart() && (
              <Button icon={Plus} onClick={() => turnTo(NEW_PAGE)}>
                {say("new")}
              </Button>
            )}
          </div>
          {strays.map(([id, draft]) => row(id, draft))}
          {rows(false)}
          {!isLoading && !retry && !found.length && !strays.length && (
            <p class="empty">{say(search ? "nothing" : "empty")}</p>
          )}
          {inBin.length > 0 && <Fold title={say("bin", { count: inBin.length })}>{inBin}</Fold>}
        </>
      )}
      {isLoading && <Unfetched />}
    </section>
  );
}

/** The excerpt starts at the first line that the search finds, and leaves out Markdown's signs. */
function excerpt(text: string, search: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const first = lines.findIndex((line) => matches([line], search));
  const plain = lines.slice(Math.max(0, first)).map((line) => line.replace(/^[\s#>*+-]+|[*_`]/g, ""));
  return plain.join(" · ").slice(0, EXCERPT_LENGTH);
}
