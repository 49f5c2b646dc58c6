import {
  Bookmark,
  BookOpen,
  Flag,
  FlaskConical,
  History,
  House,
  ImageUp,
  Keyboard,
  KeyRound,
  LibraryBig,
  Map,
  Pencil,
  Plus,
  ScanEye,
  Search,
  Settings,
  Tv,
  UserPlus,
  Users,
} from "lucide-preact";
import type { VNode } from "preact";
import { asPlayer } from "../connection/asPlayer";
import { isGm, isOwner, send, takesPart, view } from "../connection/current";
import { AdventuresDialog } from "../features/adventures/LazyAdventures";
import { Calendar } from "../features/campaign/Calendar";
import { EndDialog } from "../features/combat/gm/LazyEndDialog";
import { autoEnd } from "../features/combat/spentTurns";
import { LanguageChoice } from "../features/entrance/Entrance";
import { InviteDialog, OwnLinkDialog, ScreenLinkDialog } from "../features/entrance/lazyLinks";
import { ownLinkTitle } from "../features/entrance/ownLink";
import { HeroPickerDialog } from "../features/lobby/HeroPicker";
import { FightNameDialog, SessionDialog } from "../features/memory/recall";
import { RehearsalDialog } from "../features/plans/LazyRehearsal";
import { t } from "../i18n";
import { HOME } from "../ui/address";
import { Button, Check, Choice } from "../ui/controls";
import { closeDialog, Dialog, openDialog } from "../ui/dialogs";
import { DownloadButton } from "../ui/files";
import { lazyDialog } from "../ui/lazy";
import { RulesDialog } from "../ui/rules";
import { isWide } from "../ui/screen";
import { ShortcutsDialog } from "../ui/shortcuts";
import { alerts, beep, offeredAlerts, volume } from "./alerts";
import { CluesBadge, cluesDialog, hasClues } from "./Clues";
import { Presence } from "./Presence";
import { isTellingAStory } from "./showing";
import { canStayAwake } from "./useAwakeScreen";

const PlansDialog = lazyDialog(async () => (await import("../features/plans/Plans")).PlansDialog);
const MapDialog = lazyDialog(async () => (await import("../features/tableMap/MapDialog")).MapDialog);
const SeatsDialog = lazyDialog(async () => (await import("./SeatsDialog")).SeatsDialog);
const SettingsDialog = lazyDialog(async () => (await import("./SettingsDialog")).SettingsDialog);
const HistoryDialog = lazyDialog(async () => (await import("../features/replay/HistoryDialog")).HistoryDialog);

const WHEN = ["always", "allies", "fitting", "waiting", "never"] as const;

/** Only a device that is held in the hand is expected to vibrate, or is likely to fall asleep. */
function alertsHint(): string | undefined {
  if (!navigator.maxTouchPoints) return undefined;
  const screen = t(canStayAwake() ? "alerts.awake" : "alerts.may_sleep");
  return offeredAlerts().includes("vibration") ? screen : `${t("alerts.no_vibration")} ${screen}`;
}

export function MenuDialog() {
  const seat = takesPart() ? view().seats[view().you.seat ?? ""] : undefined;
  const go = (dialog: VNode) => () => [closeDialog(), openDialog(dialog)];
  const { fight } = view().memory;
  const ask = seat?.ask ?? "allies";
  return (
    <Dialog title={view().table.name}>
      <Presence />
      {(view().encounter || (isGm() && isTellingAStory())) && <Calendar />}
      <div class="menu">
        {hasClues() && view().encounter && (
          <Button icon={Search} onClick={go(cluesDialog())}>
            {t("handouts.shelf")}
            <CluesBadge />
          </Button>
        )}
        {isGm() && (
          <>
            <Button icon={UserPlus} onClick={go(<InviteDialog />)}>
              {t("invite")}
            </Button>
            <Button icon={LibraryBig} onClick={go(<AdventuresDialog />)}>
              {t("adventures")}
            </Button>
            {isOwner() && (
              <Button icon={Users} onClick={go(<SeatsDialog />)}>
                {t("seats")}
              </Button>
            )}
            <Button icon={Settings} onClick={go(<SettingsDialog />)}>
              {t("menu.settings")}
            </Button>
            <Button icon={Map} onClick={go(<MapDialog />)}>
              {t("map")}
            </Button>
            <Button icon={ImageUp} onClick={go(cluesDialog())}>
              {t("handouts.show")}
            </Button>
            <Button icon={ScanEye} onClick={() => (asPlayer.value = true)}>
              {t("menu.as_player")}
            </Button>
            <Button icon={Tv} onClick={go(<ScreenLinkDialog />)}>
              {t("screen")}
            </Button>
            <Button
              icon={Pencil}
              onClick={go(
                fight ? <FightNameDialog fight={fight} /> : <SessionDialog number={view().campaign.session} />,
              )}
            >
              {t(fight ? "fight_name" : "session_name")}
            </Button>
            <DownloadButton label={t("campaign.export")} endpoint="export" name={view().table.name} />
            {view().encounter && (
              <>
                <Button icon={Bookmark} onClick={go(<PlansDialog />)}>
                  {t("plans")}
                </Button>
                <Button icon={FlaskConical} onClick={go(<RehearsalDialog />)}>
                  {t("rehearsal.current")}
                </Button>
                <Button icon={Flag} onClick={go(<EndDialog />)}>
                  {t("end")}
                </Button>
              </>
            )}
          </>
        )}
        {seat && (
          <Button icon={Plus} onClick={go(<HeroPickerDialog />)}>
            {t("hero.add")}
          </Button>
        )}
        {view().you.seat && (
          <Button icon={KeyRound} onClick={go(<OwnLinkDialog />)}>
            {ownLinkTitle()}
          </Button>
        )}
        <Button icon={History} onClick={go(<HistoryDialog />)}>
          {t("history")}
        </Button>
        <Button icon={BookOpen} onClick={go(<RulesDialog />)}>
          {t("menu.rules")}
        </Button>
        {isWide.value && (
          <Button icon={Keyboard} onClick={go(<ShortcutsDialog />)}>
            {t("shortcuts")}
          </Button>
        )}
        <Button icon={House} onClick={() => (location.hash = HOME)}>
          {t("menu.home")}
        </Button>
      </div>
      <h3 class="ruled">{t("menu.preferences")}</h3>
      <LanguageChoice />
      {seat && (
        <>
          <Choice
            label={t("ask")}
            hint={t(`ask.${ask}.hint`)}
            options={WHEN.map((each) => [each, t(`ask.${each}`)])}
            chosen={[ask]}
            onPick={(picked) => send({ type: "set_preferences", ask: picked })}
          />
          <Check
            label={t("ask.wait")}
            hint={t("ask.wait.hint")}
            value={seat.always_wait}
            onChange={(on) => send({ type: "set_preferences", always_wait: on })}
          />
          <Check
            label={t("auto_end")}
            hint={t("auto_end.hint")}
            value={autoEnd.value}
            onChange={(on) => (autoEnd.value = on)}
          />
        </>
      )}
      <Choice
        several
        label={t("alerts")}
        hint={alertsHint()}
        options={offeredAlerts().map((each) => [each, t(`alerts.${each}`)])}
        chosen={offeredAlerts().filter((each) => alerts.value[each])}
        onPick={(each) => (alerts.value = { ...alerts.value, [each]: !alerts.value[each] })}
      />
      <label class="field">
        <span class="label">{t("alerts.volume")}</span>
        <input
          type="range"
          step={5}
          value={volume.value}
          disabled={!alerts.value.sound}
          onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
          onChange={beep}
        />
      </label>
    </Dialog>
  );
}
