import { Undo2 } from "lucide-preact";
import { combatant, entries, isBusy, isGm, isMine, send, view } from "../../connection/current";
import { isOwnedOrBorrowed } from "../../connection/roles";
import { t } from "../../i18n";
import { paragraphsOf } from "./paragraphs";
import { nextUndone, precedesASecret, weightiest } from "./undoing";

/** `played` is a combatant or a character. The server decides about one that has left the view. */
function hasChangedHands(played = ""): boolean {
  if (combatant(played)) return !isMine(played);
  const character = view().characters[played];
  return !!character && !isOwnedOrBorrowed(character, view().you.seat);
}

/** The button guesses which entry an undo would take back, and the server decides whether it may. */
export function UndoButton() {
  const undone = nextUndone(entries());
  const [entry] = undone;
  const { seat, role } = view().you;
  if (!entry || role === "spectator") return null;
  if (!isGm() && (entry.by !== seat || hasChangedHands(entry.played) || precedesASecret(undone))) return null;
  const label = paragraphsOf({ ...entry, events: weightiest(undone) })[0]?.[0]?.text;
  return (
    <button
      type="button"
      class="button undo"
      aria-keyshortcuts="u"
      disabled={isBusy()}
      onClick={() => send({ type: "undo", entry: entry.id })}
    >
      <Undo2 size={18} aria-hidden />
      {t("undo")}
      <small>{label}</small>
    </button>
  );
}
