import { EyeOff, Lock, Play, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isBusy, send, view } from "../../connection/current";
import type { StageView } from "../../protocol";
import { Button, classes, IconButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { usePictureDrop } from "../../ui/usePictureDrop";
import { SceneView } from "../../widgets/stage/SceneView";
import "./gmStage.css";
import { NameForm } from "./NameForm";
import { usePage } from "./pages";
import { followsADefeat, nameOfItem, nextItem, picked, rows } from "./rows";
import { PeopleDialog } from "./People";
import { improvise, play, wayToPlay } from "./playing";
import { choiceAt, type Row } from "./sequence";
import { say } from "./words";

function setBackdrop(item: string, backdrop: string) {
  const same = { kind: "scene", name: view().story.outline[item]?.name ?? item } as const;
  return send({ type: "save_item", item, content: { ...same, backdrop }, base: same });
}

/** The GM's stage has tools for improvising, and takes a dropped picture as its backdrop. */
export function GmStage({ stage, children }: { stage: StageView; children?: ComponentChildren }) {
  const item = stage.item ?? "";
  const replaced = `backdrop/${item}`;
  const { box, button, uploading, isDropTarget } = usePictureDrop<HTMLDivElement>({
    label: say("backdrop.change"),
    async onUploaded(image) {
      if ((await setBackdrop(item, image)) && stage.backdrop)
        keepRemoved(replaced, say("backdrop.old"), stage.backdrop);
    },
  });
  return (
    <div ref={box} class={classes("gm-stage", isDropTarget && "is-drop-target")}>
      <SceneView stage={stage}>{children}</SceneView>
      <div class="gm-stage__tools">
        <span class="label">{say("players_see")}</span>
        <div>
          <IconButton icon={Users} label={say("people")} onClick={() => openDialog(<PeopleDialog />)} />
          {button}
          <IconButton icon={EyeOff} label={say("clear")} onClick={() => send({ type: "clear_stage" })} />
        </div>
        {uploading && <progress aria-label={say("backdrop")} />}
        <Removed<string> place={replaced} onRestore={(image) => setBackdrop(item, image)} />
      </div>
    </div>
  );
}

/** The scene is drawn as players will see it. Its name is in the outline and its text in the notes, for a screen reader. */
function Preview({ id }: { id: string }) {
  const { page } = usePage(id);
  const scene = page && "kind" in page && page.kind === "scene" ? page : undefined;
  const name = view().story.outline[id]?.name ?? "";
  return (
    <div class="scene-preview">
      <div aria-hidden>
        {scene && <SceneView stage={{ name, backdrop: scene.backdrop ?? null, people: scene.people ?? [] }} />}
      </div>
      <span class="label">
        <Lock size={14} aria-hidden />
        {say("preview")}
      </span>
    </div>
  );
}

/** While the stage is free, it shows the GM the scene that is opened in the outline. */
export function EmptyStage({ children }: { children?: ComponentChildren }) {
  const opened = view().story.outline[picked.value ?? ""];
  const previews = opened?.kind === "scene" && opened.scenario === view().story.scenario;
  const id = (previews ? picked.value : nextItem()) ?? "";
  const next = view().story.outline[id];
  const choice = previews ? [] : choiceAt(rows(), id);
  const offered: Row[] = choice.length || !next ? choice : [[id, next]];
  const playButtons = offered.map(([each, item]) => (
    <Button key={each} look="primary" icon={Play} disabled={isBusy()} onClick={() => play(each, item)}>
      {say(`play.${wayToPlay(item)}.named`, { name: nameOfItem(item) })}
    </Button>
  ));
  if (previews)
    return (
      <div class="empty-stage">
        <Preview id={id} />
        {playButtons}
      </div>
    );
  return (
    <div class="empty-stage">
      <h2>{say("empty")}</h2>
      <p class="lead">{say(next ? "empty.next" : "empty.first")}</p>
      {followsADefeat(id) && <p class="warning">{say("after_defeat")}</p>}
      {playButtons}
      <NameForm
        draft="improvised"
        label={say("improvise.name")}
        hint={say("scene.example")}
        action={say("improvise")}
        icon={Play}
        onName={improvise}
      />
      {children}
    </div>
  );
}
