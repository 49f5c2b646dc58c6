import { Eye, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { isGm, selected, send, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { Markdown } from "../../ui/Markdown";
import { Unfetched } from "../../ui/Unfetched";
import { sessionName } from "../campaign/names";
import { say } from "../journal/words";
import { SessionDialog } from "./SessionDialog";
import { useSessionTexts } from "./texts";

const AT_ONCE = 10;

/** The game sessions come latest first, each with its "Previously". */
export function PastSessions() {
  const [most, setMost] = useState(AT_ONCE);
  const present = selected("game session", () => view().campaign.session);
  const numbers = Array.from({ length: Math.min(present, most) }, (_, index) => present - index);
  const { texts, retry } = useSessionTexts(numbers.filter((each) => each < present));
  const known = numbers.filter((each) => each === present || texts[each]);
  const isWhole = known.length === numbers.length && !retry;
  return (
    <>
      {known.map((each) => (
        <Past key={each} number={each} isPresent={each === present} text={texts[each]?.previously} />
      ))}
      {!isWhole && <Unfetched retry={retry} />}
      {isWhole && present > most && (
        <Button look="quiet" onClick={() => setMost(most + AT_ONCE)}>
          {say("more", { count: Math.min(AT_ONCE, present - most) })}
        </Button>
      )}
    </>
  );
}

function Past({ number, isPresent, text }: { number: number; isPresent: boolean; text?: string | null }) {
  const [title, name] = [t("calendar.session", { number }), sessionName(number)];
  const canBeShown = !isPresent && !view().encounter && view().memory.previously?.session !== number;
  return (
    <article class="past-session stack" aria-label={title}>
      <header class="spread">
        <div>
          {name && <span class="label">{title}</span>}
          <h3>{name || title}</h3>
        </div>
        {isPresent && <span class="tag">{say("session.present")}</span>}
      </header>
      {!isPresent && (text ? <Markdown text={text} /> : <small>{say("session.no_text")}</small>)}
      {isGm() && (
        <div class="row">
          <Button icon={Pencil} onClick={() => openDialog(<SessionDialog number={number} />)}>
            {say("previously.edit")}
          </Button>
          {canBeShown && (
            <Button icon={Eye} onClick={() => send({ type: "show_previously", session: number })}>
              {say("previously.show")}
            </Button>
          )}
        </div>
      )}
    </article>
  );
}
