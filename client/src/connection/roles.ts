import type { CharacterView, SeatView, View } from "../protocol";

export const isGmRole = (role?: View["you"]["role"]): boolean => role === "gm" || role === "co_gm";

/** The shared screen is the spectator that has no name. */
export const isScreenSeat = (seat?: Partial<Pick<SeatView, "name">> & { role?: View["you"]["role"] }): boolean =>
  seat?.role === "spectator" && !seat.name;

/** A character that is lent is played by its borrower. With no seat, it is the GM's. */
export const seatPlaying = (character?: CharacterView): string | null | undefined =>
  character?.lent_to ?? character?.seat;

export const isOwnedOrBorrowed = ({ seat, lent_to: borrower }: CharacterView, by: string | null | undefined): boolean =>
  !!by && [seat, borrower].includes(by);
