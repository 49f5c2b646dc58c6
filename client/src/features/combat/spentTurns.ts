import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stored } from "../../browser/stored";
import { fight, isGm, isHero, isMineToDecide, isReplay, session, takesPart, view } from "../../connection/current";
import { t } from "../../i18n";
import { nameOf } from "../../ui/names";
import { playsTogether } from "./group/playing";

export const autoEnd = stored("auto-end", true);

const HERO_PAUSE_MS = 400;
const TOLD_MS = 20_000;
/** An NPC's turn ends in about the time that a click takes, or the players could tell that its reserve is empty. */
const npcPauseMs = () => 1000 + 1500 * Math.random();
/** A turn is ended once at most, so that one which an undo brings back waits for a person. */
const tried = new Set<string>();
const ended = signal<{ actor: string; round: number } | null>(null);

/** For a while, a player is told why their turn went by. */
export function whyMyTurnEnded(): string | undefined {
  const { actor = "", round } = ended.value ?? {};
  const isSo = !isGm() && round === fight().round && fight().acted.includes(actor);
  return isSo ? t("auto_end.done", { name: nameOf(actor) }) : undefined;
}

/** The server says when a turn has nothing left in it, and the page of whoever plays it then ends it. */
export function useSpentTurnsEnded(): void {
  const { active: actor, turn, round } = fight();
  const isMine = !!actor && takesPart() && !isReplay() && isMineToDecide(actor) && !playsTogether(actor);
  // A step that has become impossible also keeps the turn open, so that its player can read why.
  const hasStepLeft = !!view().intentions[actor ?? ""]?.steps.length;
  const isDue = isMine && autoEnd.value && !!view().offers[actor]?.spent && !hasStepLeft;
  useEffect(() => {
    if (!isDue || !turn || tried.has(turn)) return;
    tried.add(turn);
    async function end(actor: string) {
      // A refusal only means that someone has ended the turn first.
      if (await session().sendAside({ type: "end_turn", actor, turn })) return;
      const told = (ended.value = { actor, round });
      setTimeout(() => ended.peek() === told && (ended.value = null), TOLD_MS);
    }
    const timer = setTimeout(() => void end(actor), isHero(actor) ? HERO_PAUSE_MS : npcPauseMs());
    return () => clearTimeout(timer);
  }, [isDue, turn]);
}
