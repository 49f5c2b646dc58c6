import { signal } from "@preact/signals";
import type { SeatId } from "../connection/seats";

/** The whole address is in the URL's fragment, which a browser never sends, so that links can safely carry tokens. */
export type Address = { table: string; invite?: string; token?: string; slot?: string } | null;

/** Chat apps escape characters, once or twice, and insert backslashes and invisible places to break the line. */
export const repairedFragment = (link: string): string =>
  link
    .replace(
      /(?:%(?:25)*[\da-f]{2})+/gi,
      (escaped) => new URLSearchParams(escaped.replace(/%(?:25)+/g, "%")).keys().next().value ?? "",
    )
    .replace(/[\\\p{Cf}\r\n]/gu, "")
    .replace(/^.*?(?=#\/t\/)/, "");

/** A secret has 24 or 32 characters and may itself end with `_` or `-`, so only its length tells them from emphasis. */
const withoutEmphasis = (secret: string) => secret.replace(/^(.{24}|.{32})[_-]{1,3}$/, "$1");

/** The link may be whole, or only its end. Whatever follows it, such as punctuation or a query, is ignored. */
export function parse(link: string): Address {
  const [, table, kind, rest = ""] =
    /#\/t\/([\w-]+)(?:\/(invite|seat|as)\/([\w-]*))?/.exec(repairedFragment(link)) ?? [];
  if (!table) return null;
  if (kind === "invite") return { table, invite: withoutEmphasis(rest) };
  return kind === "seat" ? { table, token: withoutEmphasis(rest) } : { table, slot: rest };
}

// A tracking query can swallow the fragment once its `#` is escaped. The secret must not stay there.
if (!location.hash && parse(location.search))
  history.replaceState(null, "", location.pathname + repairedFragment(location.search));

export const address = signal(parse(location.hash));
addEventListener("hashchange", () => (address.value = parse(location.hash)));

export const HOME = "#/";
const tablePath = (table: string): string => `#/t/${table}`;
/** This names a seat that the browser holds. It carries no secret, so it can stay in the address bar. */
export const savedSeatPath = ({ table, slot }: SeatId): string => tablePath(table) + (slot && `/as/${slot}`);
export const invitePath = (table: string, invite: string): string => `${tablePath(table)}/invite/${invite}`;
export const seatPath = (table: string, token: string): string => `${tablePath(table)}/seat/${token}`;

/** The page is replaced, so that no token or invitation stays in the address bar or the history. */
export function goToSeat(seat: SeatId): void {
  location.replace(savedSeatPath(seat));
  // The browser's own event comes later, and the page would first be drawn for the old address.
  address.value = parse(location.hash);
}
