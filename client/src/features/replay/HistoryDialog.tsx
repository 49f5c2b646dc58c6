import { FileText, History, Pencil } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isGm, liveView, session, view } from "../../connection/current";
import { api } from "../../connection/http";
import { isGmRole } from "../../connection/roles";
import { fetchTexts } from "../../connection/texts";
import { t } from "../../i18n";
import type { PastEncounter, PastEncounters } from "../../protocol";
import { Button, Check, Choice, IconButton } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialogs";
import { saveAs } from "../../ui/files";
import { useAttempt } from "../../ui/useAttempt";
import { fightName } from "../campaign/names";
import { withoutCluesTakenBack } from "../journal/chapters";
import { wholeJournal } from "../journal/history";
import { markdown } from "../journal/markdown";
import { say } from "../journal/words";
import { FightNameDialog } from "../memory/FightName";
import { replayFight } from "./playback";

export function HistoryDialog() {
  const [fights, setFights] = useState<PastEncounter[]>();
  const [busy, attempt] = useAttempt();
  const list = async () =>
    setFights((await api<PastEncounters>(session().path("encounters"), session().token)).encounters);
  useEffect(() => void attempt(list), []);

  const [version, setVersion] = useState<"players" | "gm">("players");
  const [sums, setSums] = useState(false);
  const hasSecrets = isGmRole(liveView().you.role);
  async function exportJournal() {
    const { name } = view().table;
    const title = version === "gm" ? t("history.gm_file", { name }) : name;
    const entries = await wholeJournal(session(), hasSecrets && version === "players");
    const { memory, campaign } = liveView();
    const texts = Object.entries(await fetchTexts(session(), "sessions", Object.keys(memory.sessions)));
    const previously = Object.fromEntries(
      texts.flatMap(([id, { previously }]) => (previously ? [[id, previously]] : [])),
    );
    const withSecrets = version === "gm";
    const text = markdown(withSecrets ? entries : withoutCluesTakenBack(entries), {
      title,
      session: campaign.session,
      sessions: memory.sessions,
      fightName: (key) => (withSecrets && memory.fights[key]?.withheld) || fightName(key),
      previously,
      sums,
    });
    saveAs(`${title}.md`, new Blob([text], { type: "text/markdown" }));
  }

  return (
    <Dialog title={t("history")}>
      {hasSecrets && (
        <Choice
          label={t("history.version")}
          options={(["players", "gm"] as const).map((each) => [each, t(`history.version.${each}`)])}
          chosen={[version]}
          onPick={setVersion}
        />
      )}
      <Check label={say("chronicle.sums")} hint={say("chronicle.hint")} value={sums} onChange={setSums} />
      <Button icon={FileText} disabled={busy} onClick={() => attempt(exportJournal)}>
        {t("history.export")}
      </Button>
      <h3>{t("history.fights")}</h3>
      {busy && <progress aria-label={t("loading")} />}
      {fights?.length === 0 && <p class="empty">{t("history.none")}</p>}
      {fights?.map(({ id, fight, time }, index) => (
        <div key={id} class="row row--tight past-fight">
          <Button icon={History} disabled={busy} onClick={() => attempt(() => replayFight(id))}>
            <span>
              {t("history.fight", { number: fights.length - index, time: time * 1000 })}{" "}
              <b class="name">{fightName(fight)}</b>
            </span>
          </Button>
          {isGm() && (
            <IconButton
              icon={Pencil}
              label={t("fight_name.of", { number: fights.length - index })}
              onClick={() => openDialog(<FightNameDialog fight={fight} />)}
            />
          )}
        </div>
      ))}
    </Dialog>
  );
}
