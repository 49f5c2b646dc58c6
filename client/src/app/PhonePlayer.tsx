import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isReplay, view } from "../connection/current";
import { Challenges } from "../features/campaign/Challenges";
import { Unread } from "../features/journal/Log";
import { needsAHero } from "../features/lobby/Lobby";
import { Previously } from "../features/memory/recall";
import { Recap } from "../features/replay/Recap";
import { currentNeed } from "./alerting";
import { CluesBadge } from "./Clues";
import { CardsPane, CluesPane, HeroPane, StagePane, StripPane, TextPane } from "./lazyPanes";
import { PhoneLobby, storyFrame } from "./PhoneFrame";
import { isShowing } from "./showing";
import { shownTab, Tabs, type StoryTab } from "./Tabs";

function PlayerTabs({ shown, showing }: { shown: StoryTab; showing: boolean }) {
  // A new scene never takes a player away from the tab that they are reading.
  const scene = view().story.stage?.number;
  const seen = useRef(scene);
  if (shown === "play") seen.current = scene;
  const hasNews = !!currentNeed() || scene !== seen.current;
  return (
    <Tabs
      shown={shown}
      tabs={[
        { tab: "play", badge: shown !== "play" && hasNews && <i class="badge">!</i> },
        showing && { tab: "hero" },
        !isReplay() && { tab: "clues", badge: <CluesBadge /> },
        { tab: "log", badge: <Unread /> },
      ]}
    />
  );
}

/** A scene takes the lobby's place, and the lobby moves to the hero's tab. */
export function playerFrame(): VNode {
  const showing = isShowing() && !needsAHero();
  const shown = shownTab(showing ? ["play", "hero", "clues", "log"] : ["play", "clues", "log"]);
  const staged = showing && shown === "play";
  return storyFrame(
    shown,
    !staged && <b class="name">{view().table.name}</b>,
    <PlayerTabs {...{ shown, showing }} />,
    <>
      {staged && <StagePane />}
      {shown === "play" && (
        <>
          {!staged && !needsAHero() && <Previously />}
          <Challenges />
          {!isReplay() && <CardsPane />}
          {!needsAHero() && <Recap />}
        </>
      )}
      {staged && <TextPane />}
      {shown === "hero" && <HeroPane />}
      {shown === "clues" ? <CluesPane /> : staged ? <StripPane /> : <PhoneLobby />}
    </>,
  );
}
