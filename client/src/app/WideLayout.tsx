import { Menu } from "lucide-preact";
import { isGm, isReplay, view } from "../connection/current";
import { Challenges } from "../features/campaign/Challenges";
import { sessionTitle } from "../features/campaign/names";
import { Brand } from "../features/entrance/Entrance";
import { Log, Unread } from "../features/journal/Log";
import { Lobby, needsAHero } from "../features/lobby/Lobby";
import { Previously } from "../features/memory/recall";
import { Recap } from "../features/replay/Recap";
import { t } from "../i18n";
import { IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { CluesBadge } from "./Clues";
import { CardsPane, CluesPane, HeroPane, StagePane, StripPane, TextPane, WideGm } from "./lazyPanes";
import { MenuDialog } from "./fetchedAhead";
import { Presence } from "./Presence";
import { isShowing } from "./showing";
import { shownTab, Tabs } from "./Tabs";
import { WideFight } from "./WideFight";

export function WideLayout() {
  if (view().encounter) return <WideFight />;
  return isGm() && !isReplay() ? <WideGm /> : <WidePlayer />;
}

/** A scene takes the lobby's place, and the lobby moves to a tab beside it. */
function WidePlayer() {
  const showing = isShowing() && !needsAHero();
  const shown = shownTab(showing ? ["log", "hero", "clues"] : ["log", "clues"]);
  const cards = (
    <>
      <Challenges />
      {!isReplay() && <CardsPane />}
      {!needsAHero() && <Recap />}
    </>
  );
  return (
    <div class="wide">
      <header class="wide__top" data-moments="strip">
        <Brand />
        <div class="wide__title">
          <b class="name">{view().table.name}</b>
          <small>{isReplay() ? t("replay") : `${sessionTitle(view().campaign.session)} · ${t("view.player")}`}</small>
        </div>
        <div class="wide__people" hidden={isReplay()}>
          <Presence />
          <IconButton icon={Menu} label={t("menu")} onClick={() => openDialog(<MenuDialog />)} />
        </div>
      </header>
      <main class="wide__main" data-moments="panel">
        {showing ? (
          <>
            <StagePane />
            <TextPane />
          </>
        ) : (
          <div class="scrolls">
            {!needsAHero() && <Previously />}
            {cards}
            <Lobby />
          </div>
        )}
      </main>
      <aside class="wide__side" aria-label={t("journal")}>
        {showing && (
          <div class="scrolls stack wide__cards">
            {cards}
            <StripPane />
          </div>
        )}
        {shown === "log" ? (
          <Log />
        ) : (
          <div class="scrolls stack wide__tab">
            {shown === "hero" && <HeroPane />}
            {shown === "hero" ? <Lobby /> : <CluesPane />}
          </div>
        )}
        {!isReplay() && (
          <Tabs
            shown={shown}
            tabs={[
              { tab: "log", badge: shown !== "log" && <Unread /> },
              showing && { tab: "hero" },
              { tab: "clues", badge: <CluesBadge /> },
            ]}
          />
        )}
      </aside>
    </div>
  );
}
