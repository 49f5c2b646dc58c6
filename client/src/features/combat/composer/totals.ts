import { view } from "../../../connection/current";
import { useReplies } from "../../../connection/usePreviews";
import type { DraftStep, Preview, PricedCommand, View } from "../../../protocol";
import { isOutOfSight, type DraftContext } from "./draft";

const objectiveOf = (command: DraftStep | PricedCommand) => (command.type === "work_on" ? [command.objective] : []);

/** This says whether another draft for the leader's round aims at one of these combatants or objectives. */
export function teammatesAimingAt({ intentions, encounter }: View, leader: string, aims: string[]): boolean {
  const originalOf = (id: string) => encounter?.combatants[id]?.copy?.of ?? id;
  const aimed = Object.entries(intentions)
    .filter(([id, draft]) => id !== leader && !draft.next_round === !encounter?.acted.includes(leader))
    .flatMap(([, { commands, steps }]) => [...commands.flatMap(objectiveOf), ...steps.flatMap((step) => step.targets)]);
  const chosen = Object.entries(intentions).flatMap(([id, { choosing }]) =>
    id !== leader && choosing ? [...objectiveOf(choosing.command), ...choosing.step.targets] : [],
  );
  return [...aimed, ...chosen].some((id) => aims.map(originalOf).includes(originalOf(id)));
}

/**
 * In a turn, the price does not wait for the team's totals. They are added when they come, and are asked for only if a
 * teammate has the same aim. `after` holds the steps that the actor's own draft has left.
 */
export function useTeamTotals(
  { actor, offer, isInTeam }: DraftContext,
  { command, preview }: { command?: PricedCommand; preview?: Preview },
  fresh: boolean,
  after: DraftStep[] = [],
): Preview | undefined {
  const leader = offer.led_by ?? actor;
  const isOffence = command?.type === "attack" || command?.type === "area_attack";
  const aims = isOffence ? (preview?.targets ?? []) : command ? objectiveOf(command) : [];
  const isShared = isInTeam && fresh && !!preview?.quotes.length && teammatesAimingAt(view(), leader, aims);
  const question = isShared && view().forecast ? { command, draft: { actor: leader, after } } : undefined;
  const [reply] = useReplies([question], { canWait: true, isOutOfSight: isOutOfSight() });
  const totals = reply?.fresh ? reply.preview?.quotes : undefined;
  if (!preview || !totals) return preview;
  const teamAt = (amount: number) => totals.find(({ tokens }) => tokens === amount)?.team;
  return { ...preview, quotes: preview.quotes.map((quote) => ({ ...quote, team: teamAt(quote.tokens) })) };
}
