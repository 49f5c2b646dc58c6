import type { KeptSheets } from "../connection/keptSheets";
import type { SavedSeat } from "../connection/seats";
import { Entrance } from "../features/entrance/Entrance";
import { Phrase } from "../features/entrance/phrases";
import { locale, t } from "../i18n";
import { Button, Fold } from "../ui/controls";
import { Verbatim } from "../ui/Verbatim";
import { KeptSheet } from "../widgets/sheet/KeptSheet";

/** The phrase is here too, because the table may come back at an address where this browser has no seat. */
export function ClosedTable({ seat, kept, retry }: { seat: SavedSeat; kept: KeptSheets; retry: () => void }) {
  const date = new Date(kept.time).toLocaleString(locale.value, { dateStyle: "long", timeStyle: "short" });
  return (
    <Entrance>
      <h1>
        <Verbatim text={seat.name} />
      </h1>
      <p role="status">{t("kept.closed")}</p>
      <Button onClick={retry}>{t("try_now")}</Button>
      {seat.phrase && (
        <Fold title={t("phrase.own")}>
          <Phrase words={seat.phrase} />
        </Fold>
      )}
      <span class="label">{t("kept.date", { date })}</span>
      {kept.heroes.map((hero, index) => (
        <KeptSheet key={index} hero={hero} shows={kept.shows} />
      ))}
    </Entrance>
  );
}
