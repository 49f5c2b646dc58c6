import { GraduationCap, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { keptDraft } from "../../browser/drafts";
import { api } from "../../connection/http";
import { operatorKey, sharing } from "../../connection/operator";
import { savedSeats, saveSeat, type SeatId } from "../../connection/seats";
import { demoEncounter } from "../../content";
import { t } from "../../i18n";
import type { ServerInfo, TableGrant } from "../../protocol";
import { parse, repairedFragment, savedSeatPath, seatPath } from "../../ui/address";
import { Button, Form, TextField } from "../../ui/controls";
import { Dialogs } from "../../ui/dialogs";
import { UploadButton } from "../../ui/files";
import { lazy } from "../../ui/lazy";
import { useAttempt } from "../../ui/useAttempt";
import { Entrance } from "./Entrance";
import { FrontArt } from "./FrontArt";
import { PhraseForm } from "./phrases";
import { SeatList } from "./SeatList";

/** `prepare` may hand the person another seat than the GM's. */
async function createTable(
  name: string,
  password: string,
  prepare?: (grant: TableGrant) => Promise<SeatId> | Promise<void>,
) {
  const grant = await api<TableGrant>("tables", password, { name });
  const seat = saveSeat(grant.table, grant, { name, gm: true });
  location.hash = savedSeatPath((await prepare?.(grant)) ?? seat);
}

function openImported(grant: TableGrant) {
  saveSeat(grant.table, grant, { gm: true, imported: true });
  location.hash = seatPath(grant.table, grant.token);
}

const ServerPanel = lazy(async () => (await import("../hosting/ServerPanel")).ServerPanel);

export function FrontPage() {
  const [server, setServer] = useState<ServerInfo>();
  useEffect(() => void api<ServerInfo>("server").then(setServer, () => {}), []);
  const isOperator = !!operatorKey.value;
  // To a GM whose browser has forgotten them, the tables would look lost if they came last.
  const seatless = !savedSeats.value.length;
  const stored = sharing.value && <ServerPanel />;
  return (
    <Entrance>
      <FrontArt />
      <h1>{t("front.title")}</h1>
      <p class="lead">{t("front.lead")}</p>
      {savedSeats.value.length > 0 && (
        <section class="stack front-seats">
          <h2 class="label">{t("front.yours")}</h2>
          <SeatList seats={savedSeats.value} />
        </section>
      )}
      {seatless && stored}
      {server?.shared && !isOperator && (
        <section class="card">
          <div class="card__body stack">
            <h2>{t("door.returning")}</h2>
            <PhraseForm />
          </div>
        </section>
      )}
      {server?.shared && !server.password && !isOperator ? (
        <p class="lead">{t("front.shared")}</p>
      ) : (
        <NewTable guarded={!!server?.password && !isOperator} />
      )}
      {matchMedia("(display-mode: standalone)").matches ? <PasteLink /> : <small>{t("front.player")}</small>}
      {!seatless && stored}
      <Dialogs />
    </Entrance>
  );
}

function NewTable({ guarded }: { guarded: boolean }) {
  const draft = keptDraft<string>("new-table");
  const name = draft.value ?? "";
  const [busy, attempt] = useAttempt();
  const [typed, setTyped] = useState("");
  const password = operatorKey.value || encodeURIComponent(typed);
  async function create() {
    await createTable(name, password);
    draft.value = undefined;
  }
  const startLesson = async () => createTable(t("lesson"), password, (await import("../lesson/setUp")).setUpLesson);
  const startDemo = async () => createTable(demoEncounter().plan.name, password, (await import("./demo")).setUpDemo);
  return (
    <>
      <div class="row front-starts">
        <Button
          look={savedSeats.value.length ? "loud" : "primary"}
          icon={GraduationCap}
          disabled={busy}
          onClick={() => attempt(startLesson)}
        >
          {t("lesson.start")}
        </Button>
        <Button look="loud" icon={Play} disabled={busy} onClick={() => attempt(startDemo)}>
          {t("front.demo")}
        </Button>
      </div>
      <section class="card">
        <div class="card__body">
          <Form onSubmit={() => attempt(create)}>
            <h2>{t("front.new")}</h2>
            <TextField
              label={t("table.name")}
              hint={demoEncounter().plan.name}
              value={name}
              onChange={(value) => (draft.value = value)}
            />
            {guarded && (
              <TextField secret label={t("front.password")} maxLength={200} value={typed} onChange={setTyped} />
            )}
            <Button look="primary" submit disabled={busy}>
              {t("front.create")}
            </Button>
            <small>{t("front.adventure")}</small>
          </Form>
        </div>
      </section>
      <UploadButton<TableGrant>
        label={t("campaign.import")}
        accept=".json,application/json"
        path="tables/import"
        token={password}
        onAnswer={openImported}
      />
    </>
  );
}

/**
 * A link can be pasted here, because a page installed on a home screen has no address bar, and on iOS it does not share
 * the browser's saved seats.
 */
function PasteLink() {
  const [typed, setTyped] = useState("");
  function open(link: string) {
    setTyped(link);
    if (parse(link)) location.hash = repairedFragment(link);
  }
  return <TextField label={t("front.paste")} hint="https://…" optional maxLength={500} value={typed} onChange={open} />;
}
