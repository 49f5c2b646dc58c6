import { computed } from "@preact/signals";
import { records } from "../browser/records";
import type { View } from "../protocol";
import { forgetSheets } from "./keptSheets";
import { isGmRole, isScreenSeat } from "./roles";

interface StoredSeat {
  token: string;
  /** This is the table's name. */
  name: string;
  gm: boolean;
  visited: number;
  /** Release 0.1.0 did not store the next three, so its seats learn them when they are next opened. */
  seat?: string;
  role?: View["you"]["role"];
  player?: string;
  linkSaved?: boolean;
  phraseDeclined?: boolean;
  /** An imported table has the name of its original, which may be listed beside it. */
  imported?: boolean;
  /** These heroes are the seat's, or were until a change that its player has not yet been told of. */
  heroes?: string[];
  /** The server keeps only a hash, so this is the one place where the player can find it again. */
  phrase?: string;
  /**
   * In the lesson this holds the GM's token, which the page needs to resume the computer, end the fight, rewind, and
   * delete the table.
   */
  lesson?: string;
}

/** A tab's address names one of these, which is how each tab keeps its own seat. */
export interface SeatId {
  table: string;
  /** This is the seat's id, or empty for a seat that release 0.1.0 saved under the table's id alone. */
  slot: string;
}
export type SavedSeat = StoredSeat & SeatId;

const seats = records<StoredSeat>("seats");
const keyOf = ({ table, slot }: SeatId) => (slot ? `${table}/${slot}` : table);

/** These are all the browser's seats, with the latest visited first. */
export const savedSeats = computed(() =>
  Object.entries(seats.all.value)
    .map(([key, seat]): SavedSeat => {
      const [table = "", slot = ""] = key.split("/");
      return { ...seat, table, slot };
    })
    .sort((a, b) => b.visited - a.visited),
);

export const seatsAt = (table: string): SavedSeat[] => savedSeats.value.filter((seat) => seat.table === table);
export const isScreen = ({ role, player }: SavedSeat): boolean => isScreenSeat({ role, name: player });

/** A seat that the browser already holds takes the new token. No other seat is touched. */
export function saveSeat(table: string, grant: { seat: string; token: string }, about?: Partial<StoredSeat>): SeatId {
  const known = seatsAt(table).find(({ seat, token }) => seat === grant.seat || token === grant.token);
  const id = { table, slot: known?.slot ?? grant.seat };
  const before = seats.all.peek()[keyOf(id)] ?? { name: "", gm: false };
  const linkSaved = known?.token === grant.token && known.linkSaved;
  seats.set(keyOf(id), { ...before, seat: grant.seat, token: grant.token, linkSaved, visited: Date.now(), ...about });
  return id;
}

export function updateSeat(id: SeatId, changes: Partial<StoredSeat>): void {
  const known = seats.all.peek()[keyOf(id)];
  if (known) seats.set(keyOf(id), { ...known, visited: Date.now(), ...changes });
}

export function forgetSeat(id: SeatId): void {
  forgetSheets(id.table, seats.all.peek()[keyOf(id)]?.seat);
  seats.set(keyOf(id), undefined);
}

export const forgetTable = (table: string): void => seatsAt(table).forEach(forgetSeat);

/** This is what the front page shows of a seat. */
export function aboutSeat({ table, you: { seat, role }, seats: all }: View): Partial<StoredSeat> {
  return { name: table.name, gm: isGmRole(role), role, seat: seat ?? undefined, player: all[seat ?? ""]?.name };
}

/** Without this, a browser may clear the site's storage, as Safari does after a week away. It needs HTTPS. */
export const askToPersist = (): void => void navigator.storage?.persist?.().catch(() => {});

export const outlivesTheTab = (seat: SavedSeat): boolean => seats.lasting.value[keyOf(seat)]?.token === seat.token;
