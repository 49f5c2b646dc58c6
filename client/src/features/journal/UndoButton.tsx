import { Undo2 } from "lucide-preact";
import { combatant, entries, isBusy, isGm, isLesson, isMine, send, view } from "../../connection/current";
import { isOwnedOrBorrowed } from "../../connection/roles";
import { t } from "../../i18n";
import type { Entry, GameEvent } from "../../protocol";
import type { Told } from "./lines";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { pendingAttack } from "../combat/calls/pendingAttack";
import { paragraphsOf } from "./paragraphs";
import { nextUndone, precedesASecret, weightiest } from "./undoing";
import { privateClueIn, UndoOrTakeBack } from "./UndoOrTakeBack";
import { UndoPastGrowth } from "./UndoPastGrowth";
import { say } from "./words";

/** `played` is a combatant or a character. The server decides about one that has left the view. */
function hasChangedHands(played = ""): boolean {
  if (combatant(played)) return !isMine(played);
  const character = view().characters[played];
  return !!character && !isOwnedOrBorrowed(character, view().you.seat);
}

/** The same `pass` lets a blow go by for a helper, and takes it for its target. */
function withTarget(event: GameEvent): Told {
  const struck = pendingAttack()?.targets ?? [];
  return event.type === "answered" ? { ...event, isTarget: struck.includes(event.subject?.id ?? "") } : event;
}

/** A player has just declared the action that the table is now asked about. */
function isOwnDeclaration({ events }: Entry): boolean {
  const top = view().encounter?.stack.at(-1);
  if (isGm() || isLesson() || top?.frame !== "action" || !top.actor || !isMine(top.actor)) return false;
  return !view().prompts.length && events.some(({ type }) => type === "action_declared");
}

/**
 * The button guesses which entry an undo would take back, and the server decides whether it may. A phone has the
 * journal on another tab, so the button also stands `underCard`, where a player notices a wrong target.
 */
export function UndoButton({ underCard }: { underCard?: boolean }) {
  const undone = nextUndone(entries());
  const [entry] = undone;
  const { seat, role } = view().you;
  if (!entry || role === "spectator") return null;
  if (!isGm() && (entry.by !== seat || hasChangedHands(entry.played) || precedesASecret(undone))) return null;
  const label = paragraphsOf({ ...entry, events: weightiest(undone).map(withTarget) })[0]?.[0]?.text;
  const undo = () => send({ type: "undo", entry: entry.id });
  function press() {
    const clue = isGm() && privateClueIn(undone);
    const grown = undone
      .flatMap(({ events }) => events)
      .flatMap((event) => (event.type === "grew" && event.gains.length ? event.name : []));
    if (clue) openDialog(<UndoOrTakeBack {...{ clue, label, undo }} />);
    else if (grown.length) openDialog(<UndoPastGrowth {...{ grown, label, undo }} />);
    else void undo();
  }
  if (underCard)
    return isOwnDeclaration(entry) ? (
      <Button look="quiet" icon={Undo2} disabled={isBusy()} onClick={press}>
        {say("undo.my_action")}
      </Button>
    ) : null;
  return (
    <button type="button" class="button undo" aria-keyshortcuts="u" disabled={isBusy()} onClick={press}>
      <Undo2 size={18} aria-hidden />
      {t("undo")}
      <small>{label}</small>
    </button>
  );
}
