import { Eye, Menu, ScrollText, Users } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asPlayer } from "../connection/asPlayer";
import { view } from "../connection/current";
import { Challenges } from "../features/campaign/Challenges";
import { Brand } from "../features/entrance/Entrance";
import { sessionTitle } from "../features/campaign/names";
import { Log, Unread } from "../features/journal/Log";
import { UndoButton } from "../features/journal/UndoButton";
import { Lobby } from "../features/lobby/Lobby";
import { isRecalling, Previously, UnclosedSession } from "../features/memory/recall";
import { Recap } from "../features/replay/Recap";
import { say } from "../features/story/words";
import { t } from "../i18n";
import { Button, classes, IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { CluesButton } from "./Clues";
import "./desk.css";
import { GmStagePane, NotesPane, OutlinePane, PartyPane, ShowPane, TitlePane } from "./gmPanes";
import { InviteButton } from "./InviteButton";
import { MenuDialog } from "./fetchedAhead";
import { CardsPane, TextPane } from "./panes";
import { Presence } from "./Presence";
import { isShowing, isTellingAStory } from "./showing";

/**
 * The GM's desk has the outline on the left. Beside it are either the stage, the notes and the party, or, backstage,
 * the lobby and the journal.
 */
export function WideGm() {
  const { story, campaign, seats, exploration } = view();
  const isAlone = Object.keys(seats).length === 1;
  const isGathering = !isShowing() || isRecalling();
  const [chosen, setBackstage] = useState<boolean>();
  const [reading, setReading] = useState(false);
  // The GM goes to see whatever the players are newly shown.
  const map = exploration?.open && (exploration.plan ?? true);
  useLayoutEffect(() => setBackstage(undefined), [story.stage?.item, story.scenario, isShowing(), map]);
  const backstage = chosen ?? !isTellingAStory();
  const cards = (
    <>
      <UnclosedSession />
      <Challenges />
      <CardsPane />
      {(backstage || !isRecalling()) && <Recap />}
    </>
  );
  return (
    <div class={classes("wide desk", backstage && "is-backstage")}>
      <header class="desk__top" data-moments="strip">
        <Brand />
        <div class="desk__title">
          <TitlePane />
          <small>{sessionTitle(campaign.session)}</small>
          <button
            type="button"
            class="button"
            title={say("backstage.about")}
            aria-pressed={backstage}
            onClick={() => setBackstage(!backstage)}
          >
            <Users size={18} aria-hidden />
            <span>{say("backstage")}</span>
          </button>
          {!backstage && !isAlone && isGathering && <InviteButton />}
          {isShowing() && (
            <Button icon={Eye} onClick={() => (asPlayer.value = true)}>
              <span>{t("menu.as_player")}</span>
            </Button>
          )}
        </div>
        <div class="wide__people">
          <Presence />
          {(backstage || isAlone) && <InviteButton />}
          {backstage ? (
            <CluesButton />
          ) : (
            <>
              {!reading && <UndoButton />}
              <span class="desk__journal">
                <IconButton
                  icon={ScrollText}
                  label={t("journal")}
                  pressed={reading}
                  onClick={() => setReading(!reading)}
                />
                {!reading && <Unread />}
              </span>
            </>
          )}
          <IconButton icon={Menu} label={t("menu")} onClick={() => openDialog(<MenuDialog />)} />
        </div>
      </header>
      <OutlinePane />
      <main class="desk__main" data-moments="panel">
        {backstage ? (
          <div class="scrolls">
            <Previously />
            {cards}
            <Lobby />
          </div>
        ) : (
          <>
            <GmStagePane />
            <TextPane />
            <div class="scrolls stack desk__cards">{cards}</div>
          </>
        )}
      </main>
      <aside class="desk__side" aria-label={t(backstage || reading ? "journal" : "notes")}>
        {backstage || reading ? (
          <Log />
        ) : (
          <>
            <NotesPane />
            <ShowPane />
          </>
        )}
      </aside>
      {!backstage && (
        <footer class="desk__party">
          <PartyPane />
        </footer>
      )}
    </div>
  );
}
