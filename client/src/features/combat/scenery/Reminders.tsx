import { BellRing } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { stored } from "../../../browser/stored";
import { fight, isReplay, send, view } from "../../../connection/current";
import { isMet } from "../../../connection/objectives";
import { Button } from "../../../ui/controls";
import { Markdown } from "../../../ui/Markdown";
import { notedOn } from "./notedOn";
import "./scenery.css";
import { say } from "./words";

/** This holds the ids of the met objectives whose notes the GM has put away. */
const putAway = stored("noted-objectives", "");

const Reminder = ({ onDone, children }: { onDone: () => unknown; children: ComponentChildren }) => (
  <section class="cue-reminder" role="status">
    <BellRing size={20} aria-hidden />
    <div>
      <span class="label">{say("cue.yours")}</span>
      {children}
    </div>
    {!isReplay() && <Button onClick={onDone}>{say("cue.done")}</Button>}
  </section>
);

/** A reminder stays above the GM's decision until it is put away. It is a cue's, or what the notes say of a met objective. */
export function Reminders() {
  const { campaign, story } = view();
  const notes = isReplay() ? "" : (campaign.plans[story.plan ?? ""]?.content.notes ?? "");
  const met = Object.entries(fight().objectives).filter(([, objective]) => isMet(objective));
  const read = met.map(([id]) => id).filter((id) => putAway.value.split(" ").includes(id));
  return (
    <>
      {met.map(([id, { name }]) => {
        const text = !read.includes(id) && notedOn(name, notes).join("\n\n");
        return (
          text && (
            <Reminder key={id} onDone={() => (putAway.value = [...read, id].join(" "))}>
              <Markdown text={text} />
            </Reminder>
          )
        );
      })}
      {fight()
        .cues?.filter(({ fired }) => fired)
        .map(({ id, content }) => (
          <Reminder key={id} onDone={() => send({ type: "cancel_cue", cue: id })}>
            {content.reminder}
          </Reminder>
        ))}
    </>
  );
}
