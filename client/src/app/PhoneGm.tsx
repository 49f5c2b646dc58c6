import { useEffect, useRef } from "preact/hooks";
import { view } from "../connection/current";
import { Challenges } from "../features/campaign/Challenges";
import { Unread } from "../features/journal/Log";
import { Previously, UnclosedSession } from "../features/memory/recall";
import { Recap } from "../features/replay/Recap";
import { tab } from "../ui/tabs";
import { currentNeed } from "./alerting";
import { GmStagePane, NotesPane, OutlinePane, PartyPane, ShowPane, TitlePane } from "./gmPanes";
import { InviteButton } from "./InviteButton";
import { CardsPane, TextPane } from "./panes";
import { PhoneLobby, storyFrame } from "./PhoneFrame";
import { isShowing, isTellingAStory } from "./showing";
import { shownTab, Tabs } from "./Tabs";

/** The parts of the GM's desk each have a tab. Once there is a story, the lobby is under the party. */
export function PhoneGm() {
  const shown = shownTab(["play", "outline", "clues", "party", "log"]);
  const telling = isTellingAStory();
  // What follows the closing of a game session is on the first tab.
  const { session } = view().campaign;
  const earlier = useRef(session);
  useEffect(() => {
    if (session > earlier.current) tab.value = "play";
    earlier.current = session;
  }, [session]);
  const title = (
    <>
      <TitlePane />
      {!telling && <InviteButton />}
    </>
  );
  const tabs = (
    <Tabs
      shown={shown}
      tabs={[
        { tab: "play", badge: shown !== "play" && currentNeed() && <i class="badge">!</i> },
        { tab: "outline" },
        { tab: "clues" },
        { tab: "party" },
        { tab: "log", badge: <Unread /> },
      ]}
    />
  );
  return storyFrame(
    shown,
    !(isShowing() && shown === "play") && title,
    tabs,
    <>
      {shown === "play" && (
        <>
          {isShowing() && <GmStagePane />}
          {!telling && <Previously />}
          <UnclosedSession />
          <Challenges />
          <CardsPane />
          <Recap />
          {telling && !isShowing() && <GmStagePane />}
          <TextPane />
          {telling ? <NotesPane /> : <PhoneLobby />}
        </>
      )}
      {shown === "outline" && (
        <>
          <OutlinePane />
          {telling && <NotesPane />}
        </>
      )}
      {shown === "clues" && <ShowPane />}
      {shown === "party" && (
        <>
          <PartyPane />
          {telling && <PhoneLobby />}
        </>
      )}
    </>,
  );
}
