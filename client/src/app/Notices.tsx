import { useEffect, useState } from "preact/hooks";
import { asPlayer } from "../connection/asPlayer";
import { characterOf, combatant, everyone, isGm, isMine, session, tacticOf, view } from "../connection/current";
import { sharing } from "../connection/operator";
import { handOver } from "../features/characters/tactics";
import { AddDialog } from "../features/combat/gm/LazyAddDialog";
import { PauseButton } from "../features/combat/gm/computer";
import { listed, t } from "../i18n";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";
import { LineNotice } from "../ui/LineNotice";
import { Claims, KeepLink, LostHeroes } from "./SeatNotices";
import { Upgrade } from "./Upgrade";

const NEW_PROBLEM_MS = 15 * 60_000;
const Returns = lazy(async () => (await import("../features/entrance/Returns")).Returns);
const ShareNotice = lazy(async () => (await import("./ShareNotice")).ShareNotice);

export function Notices() {
  const { table, encounter } = view();
  return (
    <div class="notices">
      <LineNotice />
      {session().asPlayer && (
        <div class="notice">
          <p>{t("as_player")}</p>
          <Button onClick={() => (asPlayer.value = false)}>{t("as_player.back")}</Button>
        </div>
      )}
      <Upgrade />
      {sharing.value && isGm() && <ShareNotice status={sharing.value} />}
      <Computer />
      {isGm() && encounter && table.settings.problem_reminder && <ProblemReminder />}
      {view().table.returns.length > 0 && <Returns />}
      <Claims />
      <LostHeroes />
      <KeepLink />
    </div>
  );
}

/** This notice tells the GM that the computer is paused, or a player that it is playing their hero. */
function Computer() {
  const handed = everyone().filter((id) => tacticOf(id) && (isGm() || isMine(id)));
  const isExpected = !!view().encounter?.opposition?.tactic;
  if (!(handed.length || isExpected) || (isGm() && !view().table.computer_paused)) return null;
  const characters = handed.map((id) => combatant(id)?.character ?? "");
  const names = listed([...new Set(handed.map((id) => characterOf(id)?.name ?? ""))]);
  return (
    <div class="notice" role="status">
      <p>{isGm() ? t("computer.paused") : t("computer.has", { names })}</p>
      {isGm() ? <PauseButton /> : <Button onClick={() => handOver(characters, null)}>{t("computer.take_back")}</Button>}
    </div>
  );
}

function ProblemReminder() {
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (due) return;
    const timer = setTimeout(() => setDue(true), NEW_PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [due]);
  if (!due) return null;
  return (
    <div class="notice notice--calm" role="status">
      <p>{t("problem.due")}</p>
      <Button onClick={() => [setDue(false), openDialog(<AddDialog />)]}>{t("add.title")}</Button>
      <Button onClick={() => setDue(false)}>{t("not_now")}</Button>
    </div>
  );
}
