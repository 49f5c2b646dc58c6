import { fight, view } from "../../connection/current";
import { contextOf, drafts } from "../combat/composer/draft";
import { hasActedThisTurn, isUnread, POINTS, SIGHTS, type Point } from "./progress";

/** The lesson stands in for a GM, and chooses to end its fight once the hero or both foes are out. */
export function outcomeFor(hero: string) {
  const standing = Object.entries(fight().combatants).flatMap(([id, { out }]) => (out ? [] : [id]));
  if (!standing.includes(hero)) return "defeat";
  return standing.length === 1 ? "victory" : undefined;
}

function afterActing(hero: string) {
  const hasAttacked = !!view().offers[hero]?.targeted?.length;
  return hasAttacked && isUnread("moment") ? "moment" : "end_turn";
}

function tipInTurn(hero: string, learnt: Point[]) {
  const { stack, combatants } = fight();
  const top = stack.at(-1);
  const isDelayed = top?.frame === "turn" && top.delayed;
  if (!combatants[hero]?.reserve) return "spent";
  if (hasActedThisTurn(hero)) return isDelayed ? "resume" : afterActing(hero);
  if (isDelayed) return stack.at(-2)?.frame === "action" ? "counter" : "late";
  if (learnt.length === POINTS.length) return SIGHTS.find(isUnread) ?? "done";
  if (!learnt.includes("reserve")) return drafts.value[contextOf(hero).key] ? "attack" : "stage";
  return view().offers[hero]?.wait && !learnt.includes("interrupt") ? "wait" : "attack";
}

/** The tip depends on the state of the fight rather than on a script, so the learner is free to stray. */
export function tipFor(hero: string, learnt: Point[]) {
  const { stack, combatants } = fight();
  const [offer, prompt] = [view().offers[hero], view().prompts.find(({ blocks }) => blocks)];
  const outcome = outcomeFor(hero);
  if (outcome) return outcome;
  if (offer?.act) return tipInTurn(hero, learnt);
  if (prompt?.kind === "last_call") return "last_call";
  if (prompt && prompt.kind !== "defend") return "upkeep";
  if (!combatants[hero]?.reserve) return "empty";
  if (offer?.interrupt && stack.at(-1)?.frame === "action" && !learnt.includes("interrupt")) return "interrupt";
  if (prompt?.choices?.[0]?.against.own.halves) return "half";
  if (prompt) return learnt.includes("defence") ? "lasting" : "defence";
  return offer?.interrupt ? "waiting" : "watch";
}

export const TAUGHT_BY: Partial<Record<ReturnType<typeof tipFor>, Point>> = {
  attack: "reserve",
  end_turn: "reserve",
  defence: "defence",
  half: "half",
  counter: "interrupt",
};
