import { showsPlan } from "./planTab";
import { batch } from "@preact/signals";
import { fight, view } from "../../../connection/current";
import { MAX_DRAFT_STEPS, type DraftStep } from "../../../protocol";
import { seatDraft } from "../../../ui/editing/drafts";
import type { Draft } from "../composer/draft";
import { openAmong, type OpenStep } from "./openStep";
import { setSteps, stepsOf } from "./steps";

/** These are by drafter, and each lasts only until the turn that it is for has been played. */
const kept = seatDraft<Partial<Record<string, OpenStep & { turn: string }>>>("open steps", {});

function turnOf(leader: string): string {
  const { session, scene } = view().campaign;
  return [session, scene, fight().round + Number(fight().acted.includes(leader))].join("/");
}

export function openStepOf(leader: string): OpenStep {
  const earlier = kept.value[leader];
  return openAmong(stepsOf(leader), view().table.verbs, earlier?.turn === turnOf(leader) ? earlier : undefined);
}

export function keepOpen(leader: string, open?: OpenStep): void {
  const others = Object.entries(kept.peek()).filter(([id]) => id !== leader && id in fight().combatants);
  kept.value = { ...Object.fromEntries(others), ...(open && { [leader]: { ...open, turn: turnOf(leader) } }) };
}

export const openAt = (leader: string, index: number): void =>
  keepOpen(leader, { index, step: stepsOf(leader)[index], actor: stepsOf(leader)[index]?.actor });

/** Both change at once, or the open step would seem to have been changed from elsewhere. */
export function rewrite(leader: string, steps: DraftStep[], open?: OpenStep): void {
  batch(() => {
    setSteps(leader, steps);
    keepOpen(leader, open);
  });
}

/** A drag corrects the draft's move or attack if it has one, because the pawn starts from where it really stands. */
export function draftByDragging(leader: string, draft: Draft): void {
  const steps = stepsOf(leader);
  const found = steps.findIndex(({ type, actor }) => type === draft.verb && actor === leader);
  const index = found < 0 ? Math.min(steps.length, MAX_DRAFT_STEPS - 1) : found;
  keepOpen(leader, { index, step: steps[index], actor: leader, draft, isUnsent: true });
  showsPlan.value = true;
}
