import { useEffect, useState } from "preact/hooks";
import { view } from "../connection/current";
import { Challenges } from "../features/campaign/Challenges";
import { fightName } from "../features/campaign/names";
import { party } from "../features/characters/roster";
import { FaceOff } from "../features/combat/FaceOff";
import { Scenery } from "../features/combat/Scenery";
import { StageMap } from "../features/combat/StageMap";
import { Stage } from "../features/combat/Stage";
import { OrderRow } from "../features/combat/TurnOrder";
import { isExploring } from "../features/exploring/ExploredMap";
import { ClueApart } from "../features/handouts/OnStage";
import { Journal } from "../features/journal/Journal";
import { isRecalling } from "../features/memory/recall";
import { Recap } from "../features/replay/Recap";
import { t } from "../i18n";
import { Emblem } from "../ui/Emblem";
import { CardsPane, StagePane, TextPane } from "./panes";
import "./screen.css";
import { isShowing } from "./showing";

const RECAP_MS = 30_000;

/** Nobody can close a card on this screen, so the recap leaves the stage by itself. */
function PassingRecap() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), RECAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return over ? null : <Recap />;
}

/** This layout is for a television or a stream, so it has no controls and scales with the screen's width. */
export function SharedScreen() {
  const { encounter, table } = view();
  const name = fightName(view().memory.fight);
  if (!encounter && (isShowing() || isRecalling()))
    return (
      <main class="screen screen--story" data-moments="panel">
        <StagePane />
        <TextPane />
        {isExploring() && <ClueApart briefly />}
        <div class="screen__cards stack">
          <Challenges />
          <CardsPane />
          {!isRecalling() && <PassingRecap key={view().campaign.session} />}
        </div>
      </main>
    );
  if (!encounter)
    return (
      <main class="screen screen--idle">
        <h1>{table.name}</h1>
        <ul>
          {party().map(([id, hero]) => (
            <li key={id}>
              <Emblem of={hero} />
              <b class="name">{hero.name}</b>
            </li>
          ))}
        </ul>
        <Challenges />
        <CardsPane />
        <Recap />
        <ClueApart />
        <small>{t("credit")}</small>
      </main>
    );
  return (
    <div class="screen">
      <header>
        <OrderRow />
      </header>
      <main class="arena__stage" data-moments="panel">
        {encounter.map ? <StageMap /> : <FaceOff />}
        <Scenery />
        <ClueApart briefly />
      </main>
      <aside aria-label={t("journal")}>
        {name && <h2>{name}</h2>}
        <Challenges />
        <Stage />
        <Journal />
      </aside>
    </div>
  );
}
