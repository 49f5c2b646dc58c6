import { Pencil, Play } from "lucide-preact";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isBusy, isGm, send, session, view } from "../../connection/current";
import { refusalOf } from "../../connection/http";
import type { PreviouslyView } from "../../protocol";
import { Bust } from "../../ui/Bust";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { draftOf } from "../../ui/editing/drafts";
import { useImage } from "../../ui/Emblem";
import { Markdown } from "../../ui/Markdown";
import { showRefusal } from "../../ui/toasts";
import { sessionTitle } from "../campaign/names";
import { party } from "../characters/roster";
import { say } from "../journal/words";
import "./previously.css";
import { SessionDialog, sessionDraftName } from "./SessionDialog";
import { drafted } from "./texts";

const MOST_FACES = 6;
const SHRINKINGS = [1, 0.93, 0.86, 0.79, 0.72, 0.65];
const PAGE_MS = 12_000;

/** A longer text gets smaller letters, in hundredths of the panel's width, so that it covers about the same area. */
const letters = (text: string | null) => `${Math.min(2.3, 42 / Math.sqrt(text?.length || 1))}cqw`;

/** Nobody can scroll the shared screen, so there a text that is too long turns its own pages. */
function useTurningPages() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const page = box.current;
    if (!page?.closest(".screen")) return;
    const timer = setInterval(() => {
      const isAtEnd = page.scrollTop + page.clientHeight >= page.scrollHeight - 1;
      page.scrollTop = isAtEnd ? 0 : page.scrollTop + 0.8 * page.clientHeight;
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return box;
}

/** In a low panel the letters shrink, down to the page's usual size, before the text has to scroll. */
function useShrinkingToFit(box: RefObject<HTMLDivElement | null>) {
  useEffect(() => {
    const page = box.current;
    if (!page || page.closest(".screen")) return;
    const fitsAt = (factor: number) => {
      page.style.setProperty("--shrunk", `${factor}`);
      return page.scrollHeight <= page.clientHeight;
    };
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => SHRINKINGS.some(fitsAt)));
    for (const part of [page.parentElement, page.firstElementChild]) if (part) watcher.observe(part);
    return () => watcher.disconnect();
  });
}

/** The GM's page writes the draft, because the page has the wording. The table keeps the first that it is sent. */
function useDraft({ session: number, text }: PreviouslyView) {
  const own = session();
  const isDue = isGm() && text === null && own.socket.status.value === "live";
  useEffect(() => {
    if (!isDue) return;
    drafted(number).then(
      (previously) => own.sendAside({ type: "save_session", session: number, content: { previously }, draft: true }),
      (error) => showRefusal(refusalOf(error)),
    );
  }, [own, number, isDue]);
}

/** The last scene's backdrop and the heroes frame what happened last time. */
export function Previously({ shown, isTonight }: { shown: PreviouslyView; isTonight: boolean }) {
  useDraft(shown);
  const { session: number, text } = shown;
  const box = useTurningPages();
  useShrinkingToFit(box);
  const backdrop = useImage(view().story.stage?.backdrop);
  return (
    <section class="previously" aria-label={say("previously.field")}>
      <div class="previously__panel" style={backdrop && { "--backdrop": `url(${backdrop})` }}>
        <header>
          <span class="label">{sessionTitle(number)} </span>
          <h2>{say(isTonight ? "previously.tonight" : "previously")}</h2>
        </header>
        {isGm() && text && <span class="previously__seen label">{say("previously.seen")}</span>}
        <ul class="previously__heroes" aria-hidden>
          {party()
            .slice(0, MOST_FACES)
            .map(([id, hero]) => (
              <li key={id}>
                <Bust of={hero} />
              </li>
            ))}
        </ul>
        <div
          ref={box}
          class="previously__text card"
          style={{ "--letters": letters(text) }}
          tabIndex={0}
          role="group"
          aria-label={say("previously")}
        >
          {text ? <Markdown text={text} /> : <p>{say(text === null ? "previously.drafting" : "previously.empty")}</p>}
        </div>
        {isGm() && (
          <footer class="row">
            {!!draftOf(sessionDraftName(number)).value && <p class="warning">{say("previously.unsaved")}</p>}
            {isTonight && <p class="previously__keep">{say("previously.keep")}</p>}
            <Button icon={Pencil} onClick={() => openDialog(<SessionDialog number={number} />)}>
              {say("previously.edit")}
            </Button>
            <Button
              icon={Play}
              look={isTonight ? undefined : "primary"}
              disabled={isBusy()}
              onClick={() => send({ type: "show_previously" })}
            >
              {say("previously.start")}
            </Button>
          </footer>
        )}
      </div>
    </section>
  );
}
