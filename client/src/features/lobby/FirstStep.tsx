import { LibraryBig, UserPlus } from "lucide-preact";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { AdventuresDialog } from "../adventures/LazyAdventures";
import { InviteDialog } from "../entrance/lazyLinks";
import { WriteSceneButton } from "../story/AddDialog";

const STEPS = {
  players: { icon: UserPlus, Opened: InviteDialog },
  story: { icon: LibraryBig, Opened: AdventuresDialog },
};

/** A table needs players, then something to play. It is no longer new once its GM has prepared anything. */
function nextStep(): keyof typeof STEPS | undefined {
  const { seats, characters, campaign, story } = view();
  const hasOpposition = Object.values(characters).some(({ kind }) => kind !== "hero");
  const isPrepared = hasOpposition || Object.keys({ ...campaign.plans, ...story.outline }).length > 0;
  if (isPrepared || campaign.session > 1) return undefined;
  return Object.keys(seats).length > 1 ? "story" : "players";
}

export function FirstStep() {
  const step = nextStep();
  if (!step) return null;
  const { icon, Opened } = STEPS[step];
  return (
    <section class="card first-step">
      <div class="card__body stack">
        <h2>{t(`first_step.${step}`)}</h2>
        <p>{t(`first_step.${step}.text`)}</p>
        <div class="row">
          <Button look="primary" icon={icon} onClick={() => openDialog(<Opened />)}>
            {t(`first_step.${step}.go`)}
          </Button>
          {step === "story" && <WriteSceneButton />}
        </div>
      </div>
    </section>
  );
}
