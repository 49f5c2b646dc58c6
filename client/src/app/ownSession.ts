import { computed, effect, signal, untracked } from "@preact/signals";
import { aboutSeat, saveSeat, seatsAt } from "../connection/seats";
import { Session, type SessionListener } from "../connection/session";
import { address, goToSeat } from "../ui/address";

/** This is the seat that the address names, if the browser holds it. */
export const addressedSeat = computed(() =>
  seatsAt(address.value?.table ?? "").find(({ slot }) => slot === address.value?.slot),
);

/** This is the session of that seat, or of the personal link in the address. */
export const ownSession = signal<Session>();

/** A session opens before the interface has loaded. The interface fills these in. */
export const listener: SessionListener = { onSend() {}, onRefusal() {} };

/** A personal link's token is tried by the very socket that then plays. Its seat is saved once a view has come. */
export function followTheAddress(): void {
  const table = computed(() => address.value?.table);
  const token = computed(() => address.value?.token ?? addressedSeat.value?.token);
  effect(() => {
    const [at, key] = [table.value, token.value];
    const session = untracked(() => (at && key !== undefined ? new Session(at, key, listener) : undefined));
    ownSession.value = session;
    return () => session?.close();
  });
  effect(() => {
    const session = ownSession.value;
    if (!session || address.value?.token !== session.token || session.socket.status.value !== "live") return;
    const view = session.view.value;
    if (!view) return;
    const grant = { seat: view.you.seat ?? "", token: session.token };
    untracked(() => goToSeat(saveSeat(session.table, grant, aboutSeat(view))));
  });
}
