import { isOwner, savedSeat } from "../../connection/current";
import { isScreen } from "../../connection/seats";
import { t } from "../../i18n";

export function hasPhrase(): boolean {
  const seat = savedSeat();
  return !!seat && !isOwner() && !isScreen(seat);
}

export const ownLinkTitle = (): string => t(hasPhrase() ? "menu.link_and_phrase" : "menu.link");
