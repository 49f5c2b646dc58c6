import { Lock, Map, Pencil, ScrollText, Search, Swords, Users, type LucideIcon } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { fight, isGm, isLesson, isMineToDecide, isReplay, view } from "../connection/current";
import { fightName } from "../features/campaign/names";
import { Awaiting } from "../features/combat/card/Awaiting";
import { CallListButton } from "../features/combat/calls/lazy";
import { CombatantList } from "../features/combat/CombatantList";
import { DraftCard } from "../features/combat/drafting/DraftCard";
import { showsPlan } from "../features/combat/drafting/planTab";
import { draftableHeroes, drafter, isDraftUpset } from "../features/combat/drafting/turns";
import { chooseHero, heroAside } from "../features/combat/focus";
import { playsTogether } from "../features/combat/group/playing";
import { aim } from "../features/combat/composer/draft";
import { Scenery } from "../features/combat/Scenery";
import { openObjectives } from "../features/combat/scenery/urgency";
import { StageMap } from "../features/combat/StageMap";
import { ForecastBar } from "../features/combat/team/lazy";
import { Teammates } from "../features/combat/team/Teammates";
import { Tray } from "../features/combat/Tray";
import { OrderStrip } from "../features/combat/TurnOrder";
import { TurnStage } from "../features/combat/TurnStage";
import { actionTitle } from "../features/combat/words";
import { Unread, UndoButton } from "../features/journal/Log";
import { missedPing } from "../features/tableMap/pointing";
import { t } from "../i18n";
import { Button, classes } from "../ui/controls";
import { lazy } from "../ui/lazy";
import { closeDialog, Dialog, Gone, openDialog } from "../ui/dialogs";
import { nameOf } from "../ui/names";
import { tab, type Tab } from "../ui/tabs";
import { currentNeed } from "./alerting";
import { CluesBadge, cluesDialog, hasClues } from "./Clues";
import { NotesInFull, PhoneGm } from "./lazyPanes";
import { MenuButton, PhoneFrame } from "./PhoneFrame";
import { playerFrame } from "./PhonePlayer";
import { Play } from "./Play";
import { Presence } from "./Presence";
import { hasPinnedNotes } from "./showing";

const NextObjective = lazy(async () => (await import("../features/combat/NextObjective")).NextObjective);

/** The order fills the header, so the fight's name stands here, where it takes no room from a decision. */
const Field = ({ withHeroes }: { withHeroes: boolean }) => (
  <>
    {fightName(view().memory.fight) && <b class="name">{fightName(view().memory.fight)}</b>}
    <Scenery />
    <CombatantList withHeroes={withHeroes} />
  </>
);

function planFor(hero: string): void {
  chooseHero(hero);
  showsPlan.value = true;
  closeDialog();
}

const FieldDialog = () =>
  view().encounter ? (
    <Dialog title={t("tab.field")}>
      {draftableHeroes().map((id) => (
        <Button key={id} icon={Pencil} onClick={() => planFor(id)}>
          {t("turn.plan_for", { name: nameOf(id) })}
        </Button>
      ))}
      <ForecastBar />
      {!isGm() && <Teammates />}
      <Field withHeroes={isGm()} />
    </Dialog>
  ) : (
    <Gone />
  );

/**
 * A player's two screens are plain functions that fill the same frame. Whoever is in the journal, the chat or the
 * notebook when a fight starts or ends thus keeps their page, scroll and focus.
 */
export function PhoneLayout() {
  if (view().encounter) return fightFrame();
  return isGm() && !isReplay() ? <PhoneGm /> : playerFrame();
}

/** In its owner's turn, the phone is one screen: the tabs shrink to icons, and the list of combatants is a dialog. */
function fightFrame() {
  const encounter = fight();
  const shown = tab.value === "log" || (tab.value === "map" && encounter.map) ? tab.value : "play";
  const [need, top] = [currentNeed(), encounter.stack.at(-1)];
  const actor = top?.frame === "turn" ? top.actor : null;
  const isOwnTurn = !!actor && isMineToDecide(actor) && !!view().offers[actor]?.act && !heroAside();
  // A group's card brings its own targets and map.
  const isDeciding = shown === "play" && isOwnTurn && !playsTogether(actor);
  const isNeeded = !!need && !need.held;
  const hasPlanOpen = !!drafter() && showsPlan.value;
  // Whatever is asked of the player comes before the draft, which waits under it.
  const isPlanning = shown === "play" && hasPlanOpen && (!isNeeded || !!heroAside()) && !view().prompts.length;
  const isWatching = shown === "play" && !isOwnTurn && !isGm() && (isPlanning || !aim.value);
  return (
    <PhoneFrame
      look={classes(isDeciding && "is-deciding", isPlanning && "is-planning")}
      shown={shown}
      header={
        <>
          <OrderStrip />
          <CallListButton />
          {!isReplay() && (
            <span class="badged">
              <MenuButton />
              {isDeciding && <CluesBadge />}
            </span>
          )}
        </>
      }
      aboveMain={
        <>
          {isDeciding && openObjectives().length > 0 && <NextObjective />}
          {(isDeciding || (shown === "play" && !isOwnTurn && !isWatching && aim.value)) && <TurnStage />}
        </>
      }
      callsBack={shown === "log" && isNeeded}
      footer={
        <>
          {!isGm() && <Tray />}
          <FightTabs
            shown={isPlanning ? "plan" : shown}
            isDeciding={isDeciding}
            isOwnTurn={isOwnTurn}
            isCalledBack={shown !== "play" && (isNeeded || view().prompts.length > 0)}
          />
        </>
      }
    >
      {shown === "map" && <StageMap />}
      {/* This stays mounted while hidden, so that an unfinished action can be aimed from the map's tab. */}
      <div class="stack phone__first" hidden={shown !== "play"}>
        <Play />
        {top?.frame === "action" && <UndoButton underCard />}
        {isWatching && <TurnStage />}
        {!isDeciding && <ForecastBar />}
        {hasPlanOpen && <DraftCard />}
        {!isDeciding && !isPlanning && !isGm() && <Teammates />}
      </div>
      {!isDeciding && !isPlanning && (
        <div class="stack" hidden={shown !== "play"}>
          <Field withHeroes={isGm()} />
          {!isReplay() && !isLesson() && <Presence />}
        </div>
      )}
      {shown === "map" && top?.frame === "action" && (
        <button type="button" class="card map-action" onClick={() => openTab("play")}>
          <b class="name">{actionTitle(top)}</b>
          <Awaiting />
        </button>
      )}
    </PhoneFrame>
  );
}

function openTab(next: Tab | "plan"): void {
  tab.value = next === "plan" ? "play" : next;
  if (tab.value === "play") showsPlan.value = next === "plan";
}

interface TabsProps {
  shown: Tab | "plan";
  isDeciding: boolean;
  isOwnTurn: boolean;
  /** Something waits in the first tab while another is shown. */
  isCalledBack: boolean;
}

function FightTabs({ shown, isDeciding, isOwnTurn, isCalledBack }: TabsProps) {
  // The tab that was open before the fight may not exist in it.
  useLayoutEffect(() => void (tab.value = shown === "plan" ? "play" : shown), []);
  useLayoutEffect(() => void (isOwnTurn && (showsPlan.value = false)), [isOwnTurn]);
  const planner = drafter();
  const tabs: [Tab | "plan", LucideIcon][] = [
    ...(isDeciding ? [] : [["play", Swords] as [Tab, LucideIcon]]),
    ...(planner ? [["plan", Pencil] as ["plan", LucideIcon]] : []),
    ...(fight().map ? [["map", Map] as [Tab, LucideIcon]] : []),
    ["log", ScrollText],
  ];
  return (
    <nav class="tabs">
      {isDeciding && (
        <button type="button" onClick={() => openDialog(<FieldDialog />)}>
          <Users size={18} aria-hidden />
          <span class="tabs__name">{t("tab.field")}</span>
        </button>
      )}
      {tabs.map(([each, Icon]) => (
        <button key={each} type="button" aria-pressed={each === shown} onClick={() => openTab(each)}>
          <Icon size={18} aria-hidden />
          <span class="tabs__name">{t(`tab.${each}`)}</span>
          {each === "log" && <Unread />}
          {each === "plan" && planner && shown !== "plan" && isDraftUpset(planner) && <i class="badge">!</i>}
          {each === "map" && shown !== "map" && missedPing.value && <i class="badge">!</i>}
          {each === "play" && isCalledBack && <i class="badge">!</i>}
        </button>
      ))}
      {hasClues() && !isDeciding && (
        <button type="button" onClick={() => openDialog(cluesDialog())}>
          <Search size={18} aria-hidden />
          <span class="tabs__name">{t("handouts.shelf")}</span>
          <CluesBadge />
        </button>
      )}
      {hasPinnedNotes() && (
        <button type="button" onClick={() => openDialog(<NotesInFull />)}>
          <Lock size={18} aria-hidden />
          <span class="tabs__name">{t("tab.notes")}</span>
        </button>
      )}
    </nav>
  );
}
