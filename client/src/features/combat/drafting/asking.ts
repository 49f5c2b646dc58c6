import { view } from "../../../connection/current";
import { useReplies, type Pace } from "../../../connection/usePreviews";
import type { Acceptance, Ahead, PlaceInDraft } from "../../../protocol";
import { basisIn } from "./basis";

/** A price in a draft costs the server several commands, so it follows only what bears on it. */
export const paceOfDraft = (leader: string, isOutOfSight = false): Pace => ({
  isOutOfSight,
  basisOf: (questions, answers) => basisIn(view(), leader, questions, answers),
});

/** What a turn offers at a place in its draft does not depend on the steps after it. */
export function useAhead({ actor, before }: PlaceInDraft, pace: Pace): { ahead?: Ahead; fresh: boolean } {
  const [reply] = useReplies([{ draft: { actor, before } }], pace);
  return { ahead: reply?.ahead, fresh: !!reply?.fresh };
}

/** This asks how a combatant would accept a call. An answer made from an earlier draft of its own is not given. */
export function useAcceptance(call: string, actor: string): Acceptance | undefined {
  const question = { accepting: { call, actor }, madeFrom: view().intentions[actor]?.commands };
  const [reply] = useReplies([question], paceOfDraft(actor));
  return reply?.fresh ? reply.acceptance : undefined;
}
