import { Menu } from "lucide-preact";
import type { ComponentChildren } from "preact";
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
  shown: Tab;
  /** With no title, the stage reaches the top of the screen. */
  title: ComponentChildren;
  tabs: ComponentChildren;
  children: ComponentChildren;
}

/** This is a phone's frame outside a fight. It shows the journal itself, and `children` in any other tab. */
export function PhoneFrame({ shown, title, tabs, children }: FrameProps) {
  const need = currentNeed();
  return (
    <div class={classes("phone phone--story", !title && "is-staged")}>
      <header data-moments="strip">
        <div class="spread phone__title">{title}</div>
        {!isReplay() && <IconButton icon={Menu} label={t("menu")} onClick={() => openDialog(<MenuDialog />)} />}
        {shown !== "log" && !isReplay() && <News />}
      </header>
      <main key={shown} class={`phone__main is-${shown}`} data-moments={shown !== "log" && !need ? "panel" : undefined}>
        {shown !== "play" && need && (
          <Button look="primary" onClick={() => (tab.value = "play")}>
            {need.text}
          </Button>
        )}
        {shown === "log" ? <Log /> : children}
      </main>
      <footer>{tabs}</footer>
    </div>
  );
}

export const PhoneLobby = () => (
  <div class="stack">
    <Lobby />
    {!isReplay() && !isLesson() && <Presence />}
  </div>
);
