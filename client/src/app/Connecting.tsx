import { useEffect, useState } from "preact/hooks";
import { Refused, request } from "../connection/http";
import { keptSheets } from "../connection/keptSheets";
import { seatsAt } from "../connection/seats";
import { Session } from "../connection/session";
import { Entrance, ErrorPage } from "../features/entrance/Entrance";
import { t } from "../i18n";
import { refusalText } from "../i18n/refusals";
import type { Refusal } from "../protocol";
import { ClosedTable } from "./fetchedAhead";

const ASK_AFTER_FAILURES = [3, 6, 12, 24];

/**
 * A failed WebSocket gives no reason, so an HTTP request finds out whether the server is down, refuses this seat, or is
 * behind something that blocks WebSockets.
 */
export function Connecting({ session }: { session: Session }) {
  const [cause, setCause] = useState<Refusal | "blocked">();
  const failures = session.socket.failures.value;
  useEffect(() => {
    if (ASK_AFTER_FAILURES.includes(failures))
      request(session.path("view"), session.token).then(
        () => setCause("blocked"),
        (error) => setCause(error instanceof Refused ? error.refusal : undefined),
      );
  }, [failures]);
  if (cause === "blocked") return <ErrorPage title={t("blocked")} text={t("blocked.text")} />;
  if (cause) return <ErrorPage title={t("door.closed")} text={refusalText(cause)} />;
  const seat = seatsAt(session.table).find(({ token }) => token === session.token);
  const kept = keptSheets(session.table, seat?.seat);
  if (failures && seat && kept) return <ClosedTable seat={seat} kept={kept} retry={session.socket.wake} />;
  return (
    <Entrance>
      <p role="status">{t(failures ? "connecting.failed" : "connecting")}</p>
    </Entrance>
  );
}
