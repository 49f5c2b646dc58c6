import { EyeOff, Pencil, Plus, Trash2, Users, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isMineToDecide, session, shownSession, takesTurns, view } from "../../../connection/current";
import { MAX_DRAFT_STEPS } from "../../../protocol";
import { Button, classes, IconButton } from "../../../ui/controls";
import { noteCommand } from "../../../ui/doubleTaps";
import { nameOf } from "../../../ui/names";
import { isWide } from "../../../ui/screen";
import { contextOf, setDraft } from "../composer/draft";
import { myCombatants } from "../focus";
import { keepOpen, openAt, openStepOf, rewrite } from "./edits";
import { lostNote, stepNote, whenText } from "./notes";
import type { OpenStep } from "./openStep";
import { showsPlan } from "./planTab";
import { draftOf } from "./reading";
import { StepComposer } from "./StepComposer";
import { StepNotes } from "./StepNotes";
import { canShare, isPrivate, isSettled, setPrivate, stepsOf } from "./steps";
import { drafter } from "./turns";
import { usePlaceKept } from "./usePlaceKept";
import { say, stepText } from "./words";
import "./drafting.css";

export { NextStep } from "./NextStep";

export function Draft() {
  const leader = drafter();
  return leader ? <Card key={leader} leader={leader} /> : null;
}

const myPrompts = () => view().prompts.filter(({ actor }) => isMineToDecide(actor));

function Card({ leader }: { leader: string }) {
  const [steps, open] = [stepsOf(leader), openStepOf(leader)];
  const isPaused = myPrompts().some(({ blocks }) => blocks);
  const card = useRef<HTMLElement>(null);
  usePlaceKept(card, () => myPrompts().length > 0);
  useLayoutEffect(() => () => handToTheTurn(leader), []);
  const title = myCombatants().filter(takesTurns).length > 1 ? say("title.of", { name: nameOf(leader) }) : say("title");
  const isUnsent = (!!open.isUnsent || !isSettled(leader)) && session().socket.status.value !== "live";
  const notes = [isUnsent && say("unsent"), lostNote(leader), ...steps.map((_, index) => stepNote(leader, index))];
  const isComposed = open.step
    ? !!(open.draft ?? draftOf(open.step, view().table.verbs))
    : steps.length < MAX_DRAFT_STEPS;
  const isPlayable = steps.length > 0 && !view().intentions[leader]?.steps.some(({ refusal }) => refusal);
  const isWanted = showsPlan.value || steps.length > 0;
  return (
    <section class="draft" aria-label={title} hidden={isPaused} ref={card}>
      <header>
        <h2>{title}</h2>
        <Audience leader={leader} />
      </header>
      {!isWanted && (
        <Button icon={Pencil} onClick={() => (showsPlan.value = true)}>
          {say("open")}
        </Button>
      )}
      {isWanted && isComposed && <StepComposer leader={leader} open={open} isPaused={isPaused} />}
      <StepNotes notes={notes} />
      {steps.length > 0 && <Steps leader={leader} open={open} />}
      <small class="draft__when">
        {whenText(leader)} {isPlayable && say("when.tap", { count: steps.length })}
      </small>
    </section>
  );
}

/**
 * A first step that is half made when its turn comes goes on in that turn's composer. An open card keeps asking for
 * prices, so a laptop's opens by itself next time only for a player who has used it.
 */
function handToTheTurn(leader: string): void {
  if (!shownSession.peek()?.view.peek()?.offers[leader]?.act) return;
  const { index, actor = leader, draft, isUnsent } = openStepOf(leader);
  if (draft && isUnsent && index === 0) setDraft(contextOf(actor).key, draft);
  keepOpen(leader);
  if (isWide.peek()) showsPlan.value = stepsOf(leader).length > 0 || !!draft;
}

function Audience({ leader }: { leader: string }) {
  const isKept = isPrivate(leader) || !canShare(leader);
  const Icon = isKept ? EyeOff : Users;
  const seen = isKept ? "seen.me" : view().table.settings.intentions_for_gm ? "seen.all" : "seen.team";
  const action = canShare(leader) ? say(isKept ? "share" : "keep") : undefined;
  return (
    <button
      type="button"
      class="draft__audience"
      title={action}
      disabled={!action}
      onClick={() => setPrivate(leader, !isKept)}
    >
      <Icon size={16} aria-hidden />
      <span>{say(seen)}</span> <span class="visually-hidden">{action}</span>
    </button>
  );
}

function Steps({ leader, open }: { leader: string; open: OpenStep }) {
  const steps = stepsOf(leader);
  const priced = view().intentions[leader]?.steps ?? [];
  return (
    <div class="draft__steps" role="group" aria-label={say("steps")}>
      {steps.map((step, index) => (
        <span key={index} class={classes("draft__step", priced[index]?.refusal && "is-impossible")}>
          <button type="button" aria-pressed={index === open.index} onClick={() => openAt(leader, index)}>
            <span>
              {step.actor !== leader && `${nameOf(step.actor)} · `}
              {stepText(step, priced[index])}
            </span>
          </button>
          {index === open.index && (
            <IconButton
              icon={X}
              label={say("remove")}
              onClick={() => [noteCommand(), rewrite(leader, steps.toSpliced(index, 1))]}
            />
          )}
        </span>
      ))}
      <span class="draft__ends">
        {steps.length < MAX_DRAFT_STEPS && (
          <span class="draft__step draft__then">
            <button type="button" aria-pressed={!open.step} onClick={() => open.step && openAt(leader, steps.length)}>
              <Plus size={14} strokeWidth={3} aria-hidden />
              {say("then")}
            </button>
          </span>
        )}
        {steps.length > 1 && (
          <IconButton icon={Trash2} label={say("clear")} onClick={() => [noteCommand(), rewrite(leader, [])]} />
        )}
      </span>
    </div>
  );
}
