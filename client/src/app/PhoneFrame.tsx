import { Menu } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { isLesson, isReplay } from "../connection/current";
import { Log } from "../features/journal/Log";
import { Lobby } from "../features/lobby/Lobby";
import { t } from "../i18n";
import { Button, classes, IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { tab, type Tab } from "../ui/tabs";
import { currentNeed } from "./alerting";
import { MenuDialog } from "./fetchedAhead";
import { News } from "./LazyNews";
import { Presence } from "./Presence";

interface FrameProps {
  look: string;
  shown: Tab;
  /** The main part starts afresh, at its top, whenever this changes. */
  page?: Tab;
  header: ComponentChildren;
  aboveMain?: ComponentChildren;
  /** A button leads back to the first tab, where something is asked. */
  callsBack: boolean;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** This is a phone's frame, in a fight and outside one. It shows the journal itself. */
export function PhoneFrame({ look, shown, page, header, aboveMain, callsBack, footer, children }: FrameProps) {
  const need = currentNeed();
  return (
    <div class={classes("phone", look)}>
      <header data-moments="strip">
        {header}
        {shown !== "log" && !isReplay() && <News />}
      </header>
      {aboveMain}
      <main key={page} class={`phone__main is-${shown}`} data-moments={shown !== "log" && !need ? "panel" : undefined}>
        {callsBack && need && (
          <Button look="primary" onClick={() => (tab.value = "play")}>
            {need.text}
          </Button>
        )}
        {shown === "log" && <Log />}
        {children}
      </main>
      <footer>{footer}</footer>
    </div>
  );
}

export const MenuButton = () => <IconButton icon={Menu} label={t("menu")} onClick={() => openDialog(<MenuDialog />)} />;

/** This fills the frame outside a fight. With no title, the stage reaches the top of the screen. */
export const storyFrame = (
  shown: Tab,
  title: ComponentChildren,
  tabs: ComponentChildren,
  panes: ComponentChildren,
): VNode => (
  <PhoneFrame
    look={classes("phone--story", !title && "is-staged")}
    shown={shown}
    page={shown === "log" ? undefined : shown}
    header={
      <>
        <div class="spread phone__title">{title}</div>
        {!isReplay() && <MenuButton />}
      </>
    }
    callsBack={shown !== "play"}
    footer={tabs}
  >
    {shown !== "log" && panes}
  </PhoneFrame>
);

export const PhoneLobby = () => (
  <div class="stack">
    <Lobby />
    {!isReplay() && !isLesson() && <Presence />}
  </div>
);
