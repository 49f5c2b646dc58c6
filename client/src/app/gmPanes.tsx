/** These are the parts of the GM's screen outside a fight. The laptop and the phone arrange them. */
import { LibraryBig, Maximize2 } from "lucide-preact";
import { view } from "../connection/current";
import { AdventuresDialog } from "../features/adventures/LazyAdventures";
import { ExploreButton } from "../features/exploring/ExploreButton";
import { ExploredMap, isExploring } from "../features/exploring/ExploredMap";
import { OnStage } from "../features/handouts/OnStage";
import { pickByName, ShowTo } from "../features/handouts/ShowTo";
import { isRecalling, Previously } from "../features/memory/recall";
import { PartyGrid } from "../features/party/PartyGrid";
import { EmptyStage, GmStage } from "../features/story/GmStage";
import { Notes, NotesDialog } from "../features/story/Notes";
import { Outline } from "../features/story/Outline";
import { skillsInHand } from "../features/story/rows";
import { ScenarioTitle } from "../features/story/Scenarios";
import { say } from "../features/story/words";
import { t } from "../i18n";
import { Button, IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";

const Adventures = ({ look }: { look?: "loud" }) => (
  <Button look={look} icon={LibraryBig} onClick={() => openDialog(<AdventuresDialog />)}>
    {t("adventures")}
  </Button>
);

export const TitlePane = () => (
  <ScenarioTitle>
    <Adventures />
  </ScenarioTitle>
);

export const OutlinePane = () => (
  <Outline planTools={ExploreButton}>
    <Adventures look="loud" />
  </Outline>
);

export function GmStagePane() {
  if (isRecalling()) return <Previously />;
  const { stage } = view().story;
  if (isExploring()) return <ExploredMap />;
  if (stage)
    return (
      <GmStage stage={stage}>
        <OnStage />
      </GmStage>
    );
  return (
    <EmptyStage>
      <ExploreButton />
    </EmptyStage>
  );
}

export const NotesInFull = () => <NotesDialog onLink={pickByName} />;

export const NotesPane = () => (
  <Notes onLink={pickByName}>
    <IconButton icon={Maximize2} label={say("notes.unfold")} onClick={() => openDialog(<NotesInFull />)} />
  </Notes>
);

export const ShowPane = () => <ShowTo />;

/** The grid lights the skills of the challenge that is opened or comes next, so that the GM sees who stands a chance. */
export const PartyPane = () => <PartyGrid highlight={skillsInHand()} />;
