import { BellRing } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { stored } from "../../../browser/stored";
import { fight, isReplay, send, view } from "../../../connection/current";
import { isMet } from "../../../connection/objectives";
import { Button } from "../../../ui/controls";
import { Markdown } from "../../../ui/Markdown";
import { notedOn } from "./notedOn";
import "./scenery.css";
import { say } from "./words";

const MOST_OPEN = 2;

/** This holds the ids of the met objectives whose notes the GM has put away. */
const putAway = stored("noted-objectives", "");

interface Due {
  id: string;
  text: ComponentChildren;
  onDone: () => unknown;
}

/** A reminder is a cue's, or what the notes say of a met objective. */
function remindersDue(): Due[] {
  const { campaign, story } = view();
  const notes = isReplay() ? "" : (campaign.plans[story.plan ?? ""]?.content.notes ?? "");
  const met = Object.entries(fight().objectives).filter(([, objective]) => isMet(objective));
  const read = met.map(([id]) => id).filter((id) => putAway.value.split(" ").includes(id));
  const fired = fight().cues?.filter((cue) => cue.fired) ?? [];
  return [
    ...fired.map(({ id, content }) => ({
      id,
      text: content.reminder,
      onDone: () => send({ type: "cancel_cue", cue: id }),
    })),
    ...met.flatMap(([id, { name }]) => {
      const text = !read.includes(id) && notedOn(name, notes).join("\n\n");
      return text
        ? { id, text: <Markdown text={text} />, onDone: () => (putAway.value = [...read, id].join(" ")) }
        : [];
    }),
  ];
}

/**
 * A reminder stays above the GM's decision until it is put away. Only those that came last are open, so that the
 * earlier ones do not push the fight off the screen.
 */
export function Reminders() {
  const due = remindersDue();
  const batches = useRef<string[][]>([]);
  const [openedAt, setOpenedAt] = useState<string[]>();
  const fresh = due.map(({ id }) => id).filter((id) => !batches.current.flat().includes(id));
  batches.current = [...batches.current, fresh].filter((batch) => due.some(({ id }) => batch.includes(id)));
  const batchOf = ({ id }: Due) => batches.current.findIndex((batch) => batch.includes(id));
  const newestFirst = due.toReversed().toSorted((a, b) => batchOf(b) - batchOf(a));
  const latest = batches.current.at(-1);
  const shown =
    openedAt === latest ? newestFirst : newestFirst.filter(({ id }) => latest?.includes(id)).slice(0, MOST_OPEN);
  return (
    <>
      {shown.map(({ id, text, onDone }) => (
        <section key={id} class="cue-reminder" role="status">
          <BellRing size={20} aria-hidden />
          <span class="label">{say("cue.yours")}</span>
          {!isReplay() && <Button onClick={onDone}>{say("cue.done")}</Button>}
          <div>{text}</div>
        </section>
      ))}
      {due.length > shown.length && (
        <Button look="quiet" onClick={() => setOpenedAt(latest)}>
          {say("cue.others", { count: due.length - shown.length })}
        </Button>
      )}
    </>
  );
}
