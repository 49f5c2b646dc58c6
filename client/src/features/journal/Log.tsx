import { signal, useSignal } from "@preact/signals";
import { ChevronsDown, ChevronsUp, NotebookPen } from "lucide-preact";
import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { isReplay, session } from "../../connection/current";
import { perSession } from "../../connection/perSession";
import { t } from "../../i18n";
import { classes, IconButton } from "../../ui/controls";
import { lazy } from "../../ui/lazy";
import { unread } from "./messages";

const pages = () => import("./pages");
const emptyPage = () => (
  <div class="journal">
    <progress aria-label={t("loading")} />
  </div>
);
const Journal = lazy<object>(async () => (await pages()).Journal, emptyPage);
const Chat = lazy<object>(async () => (await pages()).Chat, emptyPage);
export const UndoButton = lazy<{ underCard?: boolean }>(async () => (await pages()).UndoButton);

/** The journal's entries come after the first paint, and so does the code that words them. */
export const fetchLog = (): Promise<unknown> => Promise.all([Journal, Chat, UndoButton].map((each) => each.fetch()));

export const Unread = () => (unread() ? <i class="badge">{unread()}</i> : null);

type Page = "journal" | "chat" | "memory";

/** A fight's start or end changes the layout, which must not take a reader away from their page. */
const openPage = perSession(() => signal<Page>("journal"));

/** The notebook belongs to a feature that builds on the journal, so the page hands it down. */
export const BesideTheJournal = createContext<ComponentChildren>(null);

/** The journal, the chat and the notebook share one panel. A `low` one shows the latest lines, and unfolds upwards on request. */
export function Log({ low }: { low?: boolean }) {
  const [unfolded, setUnfolded] = useState(false);
  const own = useSignal<Page>("journal");
  const chosen = low || isReplay() ? own : openPage(session());
  const [page, setPage] = [chosen.value, (other: Page) => (chosen.value = other)];
  const memory = useContext(BesideTheJournal);
  const open = (other: Page) => () => [setPage(other), setUnfolded(true)];
  return (
    <section class={classes("log", low && "log--low", unfolded && "is-unfolded")}>
      <header>
        <button type="button" aria-pressed={page === "journal"} onClick={() => setPage("journal")}>
          {t("journal")}
        </button>
        <button type="button" hidden={isReplay()} aria-pressed={page === "chat"} onClick={open("chat")}>
          {t("chat")}
          <Unread />
        </button>
        <button
          type="button"
          class="log__memory"
          hidden={isReplay()}
          title={t("memory")}
          aria-label={t("memory")}
          aria-pressed={page === "memory"}
          onClick={open("memory")}
        >
          <NotebookPen size={20} aria-hidden />
          <span class="log__memory-name">{t("memory")}</span>
        </button>
        {low && (
          <IconButton
            icon={unfolded ? ChevronsDown : ChevronsUp}
            label={t(unfolded ? "log.fold" : "log.unfold")}
            onClick={() => [setUnfolded(!unfolded), setPage("journal")]}
          />
        )}
        <UndoButton />
      </header>
      {page === "chat" ? <Chat /> : page === "memory" ? memory : <Journal />}
    </section>
  );
}
