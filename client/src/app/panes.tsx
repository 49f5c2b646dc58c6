/** These are the parts of a player's screen outside a fight. The laptop, the phone and the shared screen arrange them. */
import { view } from "../connection/current";
import { LastResults } from "../features/campaign/LastResults";
import { ExploredMap, isExploring } from "../features/exploring/ExploredMap";
import { EarlierClue, NewClue } from "../features/handouts/NewClue";
import { OnStage } from "../features/handouts/OnStage";
import { Shelf } from "../features/handouts/Shelf";
import { isRecalling, Previously } from "../features/memory/recall";
import { HeroTab, MyHero } from "../features/party/MyHero";
import { tab } from "../ui/tabs";
import { ReadOut, SceneView } from "../widgets/stage/SceneView";

export function StagePane() {
  if (isRecalling()) return <Previously />;
  const { stage } = view().story;
  if (isExploring()) return <ExploredMap />;
  return (
    stage && (
      <SceneView stage={stage}>
        <OnStage />
      </SceneView>
    )
  );
}

export const TextPane = () =>
  isExploring() || isRecalling() ? null : <ReadOut text={view().story.stage?.text ?? ""} />;

/** These cards stand between the stage and the hero. */
export const CardsPane = () => (
  <>
    <LastResults />
    <NewClue />
  </>
);

/** This is the strip that a player keeps in sight beside a scene. */
export const StripPane = () => (
  <>
    <EarlierClue />
    <MyHero onOpen={() => (tab.value = "hero")} />
  </>
);

export const HeroPane = () => <HeroTab />;

/** This holds what the players have found and remember. */
export const CluesPane = () => <Shelf />;
