import { translator } from "../../../i18n";
import { rehearsal } from "../../../i18n/messages/rehearsal";
import type { Cause, PlanChange, Verdict } from "../../../protocol";

export const say = translator(rehearsal);

export const causeText = ({ kind, name }: Cause): string => say(`cause.${kind}`, { name });

export const changeText = ({ kind, ...values }: PlanChange): string => say(`change.${kind}`, values);

/** The margin is that of the side that usually wins. */
export function verdictText(verdict: Verdict): string {
  const { won, lost, all_fell: drawn, stalemates, cut_offs: cut, rounds } = verdict;
  const side = won >= lost ? "heroes" : "npcs";
  const left = verdict.vigour_left[side];
  const tally = say("tally", { won, lost, drawn, stalemates, cut });
  return left === undefined ? tally : `${tally} ${say("margin", { side, left, rounds })}`;
}
