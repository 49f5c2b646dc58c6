import { Flag, Menu } from "lucide-preact";
import { isGm, isMineToDecide, isReplay, view } from "../connection/current";
import { fightName } from "../features/campaign/names";
import { CallListButton } from "../features/combat/calls/lazy";
import { CombatantList } from "../features/combat/CombatantList";
import { DraftCard } from "../features/combat/drafting/DraftCard";
import { FaceOff } from "../features/combat/FaceOff";
import { EndDialog } from "../features/combat/gm/LazyEndDialog";
import { Scenery } from "../features/combat/Scenery";
import { StageMap } from "../features/combat/StageMap";
import { ForecastBar, TeamForecast } from "../features/combat/team/lazy";
import { Tray, TrayButtons } from "../features/combat/Tray";
import { OrderRow } from "../features/combat/TurnOrder";
import { Log } from "../features/journal/Log";
import { t } from "../i18n";
import { Button, IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { CluesButton } from "./Clues";
import { InviteButton } from "./InviteButton";
import { NotesPane } from "./lazyPanes";
import { MenuDialog } from "./fetchedAhead";
import { Play } from "./Play";
import { Presence } from "./Presence";
import { hasPinnedNotes } from "./showing";

const WithheldName = lazy(async () => (await import("../features/memory/WithheldName")).WithheldName);

/** On a laptop the stage takes the middle, under the order and beside the decision. The rest shares a low band. */
export function WideFight() {
  const { encounter, table, prompts, memory } = view();
  const withheld = memory.fights[memory.fight ?? ""]?.withheld;
  const top = encounter?.stack.at(-1);
  // An action's card or a decision takes the forecast's place, which then waits in a corner of the stage.
  const isWatching = top?.frame === "turn" && !(top.actor && isMineToDecide(top.actor)) && !prompts.length;
  return (
    <div class="wide arena">
      <header class="arena__top">
        <OrderRow />
        <div class="arena__table">
          <div>
            <b class="name">{fightName(memory.fight) || (withheld ? <WithheldName name={withheld} /> : table.name)}</b>
            {isReplay() ? <small>{t("replay")}</small> : <Presence />}
          </div>
          {!isReplay() && <InviteButton />}
          <CallListButton />
          <CluesButton />
          {!isReplay() && <IconButton icon={Menu} label={t("menu")} onClick={() => openDialog(<MenuDialog />)} />}
        </div>
      </header>
      <main class="arena__side">
        <div class="scrolls">
          <Play />
        </div>
        {!isGm() && <TrayButtons />}
        <CombatantList withHeroes={false} />
        {isWatching && <TeamForecast />}
        {!isGm() && (
          <div class="arena__draft">
            <DraftCard />
          </div>
        )}
      </main>
      <section class="arena__stage" data-moments="panel" aria-label={t("stage")}>
        {encounter?.map ? <StageMap /> : <FaceOff />}
        <Scenery />
        {!isWatching && <ForecastBar />}
      </section>
      <footer class="arena__band">
        {!isGm() && <Tray />}
        <Log low />
        {hasPinnedNotes() && <NotesPane />}
        {isGm() && (
          <Button look="loud" icon={Flag} onClick={() => openDialog(<EndDialog />)}>
            {t("end")}
          </Button>
        )}
      </footer>
    </div>
  );
}
