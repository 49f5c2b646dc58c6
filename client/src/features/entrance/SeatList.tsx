import { Trash2 } from "lucide-preact";
import { forgetSeat, isScreen, type SavedSeat } from "../../connection/seats";
import { locale, t } from "../../i18n";
import { savedSeatPath } from "../../ui/address";
import { IconButton } from "../../ui/controls";
import { confirmThen } from "../../ui/dialogs";
import { Verbatim } from "../../ui/Verbatim";

export function roleOf(seat: SavedSeat): string {
  const role = seat.role ?? (seat.gm ? "gm" : "player");
  return t(isScreen(seat) ? "screen" : role === "gm" ? "gm" : `role.${role}`);
}

const lastVisit = ({ visited }: SavedSeat) =>
  new Date(visited).toLocaleString(locale.value, { dateStyle: "short", timeStyle: "short" });

export function SeatList({ seats }: { seats: SavedSeat[] }) {
  const forget = (seat: SavedSeat) =>
    confirmThen(t("front.forget.sure", { name: seat.name }), t("front.forget"), () => forgetSeat(seat));
  return (
    <>
      {seats.map((seat) => (
        <div key={savedSeatPath(seat)} class="list-row">
          <a class="list-row__main" href={savedSeatPath(seat)}>
            <b class="name">
              <Verbatim text={seat.name} />
            </b>
            {seat.player && <Verbatim text={seat.player} />}
            <small>
              {[roleOf(seat), seat.imported && t("front.imported"), lastVisit(seat)].filter(Boolean).join(" · ")}
            </small>
          </a>
          <IconButton icon={Trash2} label={t("front.forget")} onClick={() => forget(seat)} />
        </div>
      ))}
    </>
  );
}
