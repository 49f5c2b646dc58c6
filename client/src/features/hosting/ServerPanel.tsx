import "./hosting.css";
import { DatabaseBackup, Download, KeyRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { operate, operatorKey } from "../../connection/operator";
import { saveSeat, seatsAt } from "../../connection/seats";
import { listed, locale, t } from "../../i18n";
import type { KeptBackup, Restored, SeatGrant, StoredTable, StoredTables } from "../../protocol";
import { savedSeatPath } from "../../ui/address";
import { Button } from "../../ui/controls";
import { closeDialogs, confirmThen, Dialog, openDialog } from "../../ui/dialogs";
import { saveAs, UploadButton } from "../../ui/files";
import { notify } from "../../ui/toasts";
import { useAttempt } from "../../ui/useAttempt";
import { Verbatim } from "../../ui/Verbatim";
import { say } from "./words";

const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });

const answerOf = async <T,>(path: string, method?: string) => (await (await operate(path, method)).json()) as T;

/** This gives the operator what the command line's `tables`, `gm-link`, `backup` and `restore` give. */
export function ServerPanel() {
  const [stored, setStored] = useState<StoredTables>();
  const [busy, attempt] = useAttempt();
  const refresh = () => attempt(async () => setStored(await answerOf<StoredTables>("tables")));
  useEffect(() => void refresh(), []);
  const download = async () =>
    saveAs(`energy-table-${new Date().toLocaleDateString("sv")}.db`, await (await operate("backup")).blob());
  if (!stored) return null;
  const restore = () => openDialog(<RestoreDialog {...stored} onDone={refresh} />);
  if (!stored.tables.length)
    return (
      <button type="button" class="link server__first" onClick={restore}>
        {say("server.restore")}
      </button>
    );
  return (
    <section class="stack">
      <h2 class="label">{say("server")}</h2>
      {stored.tables.map((table) => (
        <TableRow key={table.id} table={table} />
      ))}
      <div class="row">
        <Button icon={Download} disabled={busy} onClick={() => attempt(download)}>
          {say("server.backup")}
        </Button>
        <Button icon={DatabaseBackup} onClick={restore}>
          {say("server.restore")}
        </Button>
      </div>
    </section>
  );
}

/** A new link is always issued, because the one that the browser holds may be from after a restored backup. */
function TableRow({ table: { id, name, played, players } }: { table: StoredTable }) {
  const [busy, attempt] = useAttempt();
  async function enter() {
    const grant = await answerOf<SeatGrant>(`tables/${id}/link`, "POST");
    location.hash = savedSeatPath(saveSeat(id, grant, { name: name ?? "", gm: true }));
  }
  return (
    <div class="list-row" role="group" aria-label={name ?? id}>
      <div class="list-row__main">
        <b class="name">
          <Verbatim text={name ?? id} />
        </b>
        <small>
          {when(played)}
          {players.length > 0 && ` · ${listed(players)}`}
        </small>
      </div>
      {name === null ? (
        <small>{say("server.damaged")}</small>
      ) : (
        <Button icon={KeyRound} disabled={busy} onClick={() => attempt(enter)}>
          {say(seatsAt(id).some(({ gm }) => gm) ? "server.new_link" : "server.enter")}
        </Button>
      )}
    </div>
  );
}

function RestoreDialog({ backups, can_restore, onDone }: StoredTables & { onDone: () => unknown }) {
  const [busy, attempt] = useAttempt();
  function done({ tables }: Restored) {
    closeDialogs();
    notify(say("server.restored", { count: tables.length }));
    onDone();
  }
  const pick = ({ name, time }: KeptBackup) =>
    confirmThen(say("server.restore.sure", { when: when(time) }), say("server.restore.go"), () =>
      attempt(async () => done(await answerOf<Restored>(`backups/${name}/restore`, "POST"))),
    );
  return (
    <Dialog title={say("server.restore")}>
      <p>{can_restore ? say("server.restore.text") : t("refusal.restore_when_stopped")}</p>
      {can_restore && (
        <UploadButton<Restored>
          label={say("server.restore.file")}
          accept=".db,application/vnd.sqlite3,application/octet-stream"
          path="operator/restore"
          token={operatorKey.value}
          onAnswer={done}
        />
      )}
      {backups.length > 0 && <h3 class="label">{say("server.kept")}</h3>}
      {backups.map((backup) => (
        <Button key={backup.name} disabled={busy} onClick={() => pick(backup)}>
          {say(`server.kept.${backup.cause}`, { when: when(backup.time) })}
        </Button>
      ))}
    </Dialog>
  );
}
