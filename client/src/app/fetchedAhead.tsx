/** No table's first screen needs this code, but the next tap may, and so may a page whose server is off. */
import { CharacterDialog } from "../features/characters/LazyCharacterDialog";
import { VolleyAnswers } from "../features/combat/card/ActionCard";
import { Entrance } from "../features/entrance/Entrance";
import { HeroPicker } from "../features/lobby/Lobby";
import { compileAhead, t } from "../i18n";
import { address } from "../ui/address";
import { lazy, lazyDialog } from "../ui/lazy";
import { LateCodeNotice } from "../ui/LineNotice";

const loadingPage = () => (
  <Entrance>
    <p role="status">{t("loading")}</p>
    <LateCodeNotice />
  </Entrance>
);

/** Whoever is invited picks a hero next, and a tunnel's warning page may be back in the way of its code by then. */
const fetchForNewcomers = () =>
  Promise.all(address.peek()?.invite ? [HeroPicker.fetch(), CharacterDialog.fetch()] : []);

export const Door = lazy<object>(
  async () => (await Promise.all([import("./Door"), fetchForNewcomers()]))[0].Door,
  loadingPage,
);
export const ClosedTable = lazy(async () => (await import("./ClosedTable")).ClosedTable, loadingPage);
export const MenuDialog = lazyDialog<object>(async () => (await import("./Menu")).MenuDialog);

/** The map, the faces and the journal have the line to themselves for this long. */
const AFTER_MS = 1500;
const PROMPT_MESSAGES = ["awaiting", "card.", "choice.", "deed.attack", "outcome.", "sum.", "term.", "tokens"];

export async function fetchAhead(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, AFTER_MS));
  compileAhead(PROMPT_MESSAGES);
  await Promise.all([MenuDialog, CharacterDialog, ClosedTable, Door, VolleyAnswers].map((each) => each.fetch()));
}
