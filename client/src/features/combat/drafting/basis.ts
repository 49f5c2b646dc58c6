import type { Answer, Question } from "../../../connection/answers";
import type { CombatantView, View } from "../../../protocol";
import { teammatesAimingAt } from "../composer/totals";

/** These say who is playing and what the table waits for, which a turn to come does not depend on. */
const OF_THE_MOMENT = [
  ...["active", "turn", "acted", "stack", "phase", "awaiting", "may_step_in", "grace_ends", "last_call"],
  ...["strokes", "placement"],
];
const NUMBERS = ["reserve", "vigour", "defence", "facts", "bonus_ready", "shown", "next_action", "fell"];

/** Whoever has nothing left cannot step in, which makes more of a blow certain. */
const isSpent = ({ reserve, defence }: CombatantView) => reserve === 0 && !defence;

const without = (whole: object, names: string[]) => Object.entries(whole).filter(([name]) => !names.includes(name));

/**
 * This text changes with what bears on questions about a turn to come: the ground, everyone's place, all about those
 * whom the questions and their answers name, and the drafts that aim at them. Most of others' turns leave it as it is.
 */
export function basisIn(view: View, leader: string, questions: Question[], answers: Answer[]): string {
  const { encounter, table, fog, characters, intentions, calls } = view;
  if (!encounter) return "";
  const { combatants, ...fight } = encounter;
  const call = calls?.[questions[0]?.accepting?.call ?? ""];
  const involved = answers.map(({ preview, ahead }) => [preview?.targets, preview?.helpers, ahead?.reserves]);
  const text = JSON.stringify([leader, questions, call, involved]);
  const named = Object.keys({ ...combatants, ...fight.objectives }).filter((id) => text.includes(JSON.stringify(id)));
  const hasTotals = questions.some(({ command }) => command);
  const aims = named.filter((id) => id !== leader);
  return JSON.stringify([
    [table.settings, fog, without(fight, OF_THE_MOMENT), fight.acted.includes(leader)],
    fight.stack.filter(({ actor }) => actor === leader),
    Object.entries(combatants).map(([id, each]) =>
      named.includes(id) ? [each, characters[each.character]] : [id, without(each, NUMBERS), isSpent(each)],
    ),
    hasTotals && questions[0]?.draft?.after,
    hasTotals && teammatesAimingAt(view, leader, aims) && without(intentions, [leader]),
    call && [call, intentions[call.actor], intentions[leader]?.commands],
  ]);
}
