import { useEffect, useState } from "preact/hooks";
import { api, refusalOf, UNREACHABLE } from "../../connection/http";
import { aboutSeat, saveSeat, seatsAt } from "../../connection/seats";
import { t } from "../../i18n";
import { refusalText } from "../../i18n/refusals";
import type { Refusal, View } from "../../protocol";
import { goToSeat } from "../../ui/address";
import { Entrance, ErrorPage } from "./Entrance";
import { patienceWithASeat } from "./returning";

/**
 * A socket that fails gives no reason, so this tries the link's token over HTTP. If it is good, the link adds its seat
 * to those that the browser holds, and opens it in this tab alone.
 */
export function PersonalLink({ table, token }: { table: string; token: string }) {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    const held = seatsAt(table).find((seat) => seat.token === token);
    api<{ view: View }>(`tables/${table}/view`, token, undefined, { signal: held && patienceWithASeat() }).then(
      ({ view }) => goToSeat(saveSeat(table, { seat: view.you.seat ?? "", token }, aboutSeat(view))),
      (error) => (held && refusalOf(error) === UNREACHABLE ? goToSeat(held) : setRefusal(refusalOf(error))),
    );
  }, [table, token]);
  return refusal ? (
    <ErrorPage title={t("door.closed")} text={refusalText(refusal)} />
  ) : (
    <Entrance>{t("connecting")}</Entrance>
  );
}
