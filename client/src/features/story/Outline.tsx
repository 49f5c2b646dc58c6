import { Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { view } from "../../connection/current";
import { classes } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { CloseSessionButton } from "../campaign/lazy";
import { isMapFought } from "../campaign/planInPlay";
import { isUnderWay } from "../memory/recall";
import { DeletedPlans } from "../plans/DeletedPlans";
import { AddDialog, WriteSceneButton } from "./AddDialog";
import { resumeStoryEdits } from "./editable";
import { itemInHand, nextItem, picked, rows } from "./rows";
import "./outline.css";
import { OutlineRow, type PlanTools } from "./OutlineRow";
import { DeletedItems } from "./removing";
import { choiceAt, notTaken, scenesOfChallenges } from "./sequence";
import { say } from "./words";

interface Props {
  planTools?: PlanTools;
  /** These are other ways to begin, and show while the outline is empty or has been played to its end. */
  children?: ComponentChildren;
}

export function Outline({ planTools, children }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const [all, inHand] = [rows(), itemInHand()];
  useEffect(resumeStoryEdits, []);
  // The outline comes back after a fight, whose encounter is still open if it was started from its map.
  useEffect(() => {
    const { plan, played } = view().story.outline[picked.peek() ?? ""] ?? {};
    if (plan && played) picked.value = null;
  }, []);
  // What lies ahead of the scene on stage matters more than what has been played.
  useEffect(() => {
    list.current?.querySelector(".is-on-stage")?.scrollIntoView({ block: "start" });
  }, [view().story.stage?.item]);
  useEffect(() => {
    for (const row of [".is-in-hand", ".is-open"])
      list.current?.querySelectorAll(row).forEach((each) => each.scrollIntoView({ block: "nearest" }));
  }, [inHand, picked.value]);
  const isBusy = !!view().encounter || Object.keys(view().campaign.challenges).length > 0;
  const isOver = all.some(([, { played }]) => played) && !nextItem() && !isBusy;
  const [scenes, left] = [scenesOfChallenges(all), notTaken(all)];
  // Only the GM knows which road the story has taken, so none is put forward before the others.
  const choice = new Set(inHand === picked.value ? [] : choiceAt(all, inHand).map(([id]) => id));
  return (
    <section class={classes("outline", isMapFought(view()) && "leads-on")} aria-label={say("outline")}>
      <header>
        <h2 class="label">{say("outline")}</h2>
        <button type="button" aria-label={say("add.label")} onClick={() => openDialog(<AddDialog />)}>
          <Plus size={16} aria-hidden />
          {say("add")}
        </button>
      </header>
      <div class="outline__items">
        <ol ref={list}>
          {all.map(([id, item], place) => (
            <OutlineRow
              key={id}
              {...{ id, item, place, planTools }}
              inHand={id === inHand || choice.has(id)}
              isChoice={choice.has(id)}
              onStage={id === view().story.stage?.item}
              inScene={scenes.has(id)}
              isLeft={left.has(id)}
            />
          ))}
        </ol>
        {!all.length && (
          <div class="stack">
            <p class="empty">{say("outline.empty")}</p>
            {children}
            <WriteSceneButton />
          </div>
        )}
        {isOver && (
          <div class="stack outline__end">
            <small>{say("outline.over")}</small>
            {isUnderWay() ? <CloseSessionButton look="loud" /> : children}
            <WriteSceneButton />
          </div>
        )}
        <DeletedItems />
        {all.some(([, { plan }]) => plan && !(plan in view().campaign.plans)) && <DeletedPlans />}
      </div>
    </section>
  );
}
