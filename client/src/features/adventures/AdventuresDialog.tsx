import { useState } from "preact/hooks";
import { session, view } from "../../connection/current";
import { upload } from "../../connection/upload";
import { readyMadeAdventures, type ReadyMadeAdventure } from "../../content/adventures";
import { t } from "../../i18n";
import { closeDialogs, Dialog } from "../../ui/dialogs";
import { DownloadButton, UploadButton } from "../../ui/files";
import { notify } from "../../ui/toasts";
import { useAttempt } from "../../ui/useAttempt";
import "./adventures.css";
import { fileOf } from "./readyMadeFile";

const importPath = () => session().path("scenarios/import");

function announce(): void {
  closeDialogs();
  notify(t("adventures.added"));
}

export function AdventuresDialog() {
  const scenarios = Object.entries(view().story.scenarios).sort(([, a], [, b]) => b.order - a.order);
  return (
    <Dialog title={t("adventures")}>
      <p>{t("adventures.about")}</p>
      <h3 class="label">{t("adventures.ready")}</h3>
      {readyMadeAdventures().map((each) => (
        <ReadyMade key={each.adventure.name} {...each} />
      ))}
      <h3 class="label">{t("adventures.files")}</h3>
      <UploadButton
        label={t("adventures.import")}
        accept=".json,application/json"
        path={importPath()}
        token={session().token}
        onAnswer={announce}
      />
      {scenarios.map(([id, { name }]) => (
        <DownloadButton
          key={id}
          label={t("adventures.export", { name })}
          endpoint={`scenarios/${id}/export`}
          name={name}
        />
      ))}
      {scenarios.length > 0 && <small>{t("adventures.export.hint")}</small>}
    </Dialog>
  );
}

function ReadyMade(readyMade: ReadyMadeAdventure) {
  const { name, notes = "", outline, plans = {}, handouts = {} } = readyMade.adventure;
  const [busy, attempt] = useAttempt();
  const [progress, setProgress] = useState(0);
  const scenes = outline.flatMap((item) => (item.kind === "scene" ? item : []));
  const cover = scenes[0]?.backdrop;
  const counts = { scenes: scenes.length, fights: Object.keys(plans).length, handouts: Object.keys(handouts).length };
  async function add() {
    const [path, { token }] = [importPath(), session()];
    // Drawing fills the first half of the bar, and sending the second.
    const file = await fileOf(readyMade, (share) => setProgress(share / 2));
    await upload(path, token, file, (share) => setProgress((1 + share) / 2));
    announce();
  }
  return (
    <>
      <button type="button" class="tile adventure" disabled={busy} onClick={() => attempt(add)}>
        {cover && <img src={readyMade.addressOf(cover)} alt="" />}
        <b class="name">{name}</b>
        <span>{notes.split("\n")[0]}</span>
        <small>{t("adventures.contents", counts)}</small>
        {!busy && Object.values(view().story.scenarios).some((each) => each.name === name) && (
          <small>{t("adventures.again")}</small>
        )}
      </button>
      {busy && (
        <label class="field">
          <small>{t("adventures.adding")}</small>
          {progress < 1 ? <progress value={progress} /> : <progress />}
        </label>
      )}
    </>
  );
}
