import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isBusy } from "../../../connection/current";
import type { DraftStep } from "../../../protocol";
import { setChoosing } from "./steps";

/** A player who taps on within this time is about to commit, and the team will see the action itself. */
const HESITATION_MS = 1200;

/** This is what the controls of a player's turn come to, once they have been touched. */
export const choice = signal<DraftStep | undefined>(undefined);

/** This calls `tell` once the player has left `what` as it is for a moment, unless a command is on its way. */
export function useHesitation(what: unknown, tell?: () => void): void {
  useLayoutEffect(() => {
    if (!tell || isBusy()) return;
    const timer = setTimeout(tell, HESITATION_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(what), !tell, isBusy()]);
}

export function Telling({ leader }: { leader: string }): null {
  useHesitation(choice.value, () => setChoosing(leader, choice.peek()));
  useLayoutEffect(() => () => void (choice.value = undefined), []);
  return null;
}
