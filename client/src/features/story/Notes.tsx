import { Lock, Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../../connection/current";
import { Fold, IconButton } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialogs";
import { Markdown } from "../../ui/Markdown";
import { Unfetched } from "../../ui/Unfetched";
import { Verbatim } from "../../ui/Verbatim";
import { planInPlay } from "../campaign/planInPlay";
import { editItem, editPlan, ScenarioEditor } from "./editors";
import { endFirst, fightFirst } from "./fightFirst";
import "./notes.css";
import { nameOfItem, picked } from "./rows";
import { usePage } from "./pages";
import { say } from "./words";

interface Linked {
  /** This is given the name of a handout that the notes link to. */
  onLink?: (name: string) => void;
}

interface PartProps extends Linked {
  title?: string;
  notes: string | undefined;
  retry?: () => void;
  children?: ComponentChildren;
}

const Part = ({ title, notes, retry, onLink, children }: PartProps) => (
  <div class="gm-notes__part">
    {title && (
      <h3>
        <Verbatim text={title} />
      </h3>
    )}
    {children}
    {notes === undefined || retry ? (
      <Unfetched retry={retry} />
    ) : notes ? (
      <Markdown text={notes} onLink={onLink} />
    ) : (
      <small>{say("notes.none")}</small>
    )}
  </div>
);

/** The text of a scene that is not on stage comes with its notes, so that the GM can read ahead. */
function Fetched({ id, title, onLink }: Linked & { id: string; title?: string }) {
  const { page, retry } = usePage(id);
  return (
    <Part title={title} notes={page && "notes" in page ? page.notes : undefined} retry={retry} onLink={onLink}>
      {page && "text" in page && page.text && (
        <blockquote>
          <Markdown text={page.text} />
        </blockquote>
      )}
    </Part>
  );
}

/**
 * First come the notes of the item that the GM has opened, and of the encounter in play. Those of the scene on stage
 * and of its people stay pinned under them.
 */
export function Notes({ onLink, children }: Linked & { children?: ComponentChildren }) {
  const { story, campaign, encounter, exploration } = view();
  const { stage, scenario } = story;
  const openId = (!encounter && picked.value !== stage?.item && picked.value) || "";
  const opened = story.outline[openId];
  const planId = opened?.plan ?? planInPlay(view()) ?? "";
  const plan = campaign.plans[planId]?.content;
  const first = opened && !opened.plan ? openId : plan ? planId : (stage?.item ?? scenario);
  const whole = plan?.notes ?? "";
  const isOver = !opened?.plan && !(exploration?.open && exploration.plan);
  const { notes, before } = encounter ? fightFirst(whole) : isOver ? endFirst(whole) : { notes: whole, before: "" };
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo({ top: 0 }), [first, notes === whole, !encounter]);
  // A map that is laid out moves the story on, as a staged scene does, so the item that was open gives way to it.
  const explored = useRef(exploration?.plan);
  useLayoutEffect(() => {
    if (exploration?.plan && exploration.plan !== explored.current && !opened?.plan) picked.value = null;
    explored.current = exploration?.plan;
  }, [exploration?.plan]);
  function edit(id: string) {
    if (id === planId) editPlan(id);
    else if (id === scenario) openDialog(<ScenarioEditor id={id} />);
    else editItem(id);
  }
  return (
    <section class="gm-notes" aria-label={say("notes")}>
      <header>
        <Lock size={14} aria-hidden />
        <h2 class="label">{say("notes")}</h2>
        <small>{say("notes.private")}</small>
        {first && <IconButton icon={Pencil} label={say("notes.edit")} onClick={() => edit(first)} />}
        {children}
      </header>
      <div ref={body} class="gm-notes__body" role="group" aria-label={say("notes")} tabIndex={0}>
        {opened && !opened.plan && <Fetched id={openId} title={nameOfItem(opened)} onLink={onLink} />}
        {plan && <Part title={plan.name} notes={notes} onLink={onLink} />}
        {before && <Part title={say(encounter ? "notes.before" : "notes.earlier")} notes={before} onLink={onLink} />}
        {stage && <Part title={first === stage.item ? undefined : stage.name} notes={stage.notes} onLink={onLink} />}
        {stage?.people.map((id) => {
          const person = story.people[id];
          return person?.notes && <Part key={id} title={person.name} notes={person.notes} onLink={onLink} />;
        })}
        {scenario &&
          (first === scenario ? (
            <Fetched id={scenario} title={say("notes.scenario")} onLink={onLink} />
          ) : (
            <Fold title={say("notes.scenario")}>
              <Fetched id={scenario} onLink={onLink} />
            </Fold>
          ))}
        {!first && <small>{say("notes.empty")}</small>}
      </div>
    </section>
  );
}

export const NotesDialog = ({ onLink }: Linked) => (
  <Dialog title={say("notes")} wide>
    <Notes onLink={onLink} />
  </Dialog>
);
