import { combatant, view } from "../../../connection/current";

function fitness(id: string): number {
  const { useful, can } = view().prompts.find(({ actor }) => actor === id) ?? {};
  return useful && can?.includes("interpose") && combatant(id)?.copy?.mould === "defensive_copy" ? 1 : 0;
}

/** A defensive duplicate is made for stepping in, so one that can is offered before its hero. */
export const bodyguardsFirst = (a: string, b: string): number => fitness(b) - fitness(a);
