import { send, view } from "../../connection/current";
import { someOf, t } from "../../i18n";
import type { Balance, Plan, Shape, Whom } from "../../protocol";
import { confirmThen } from "../../ui/dialogs";
import { metresBetween } from "../../widgets/map/geometry";
import { callOffChallenges, doubtsAboutChallenges } from "../campaign/callingOff";
import { lineUp, tickedParty } from "../characters/lineUp";
import { tooWideText } from "../combat/gm/terrain";

export const isDrawn = (shape?: Shape | null): shape is Shape =>
  !!shape && ("centre" in shape || !!metresBetween(shape.start, shape.end));

/** This lists the terrain of a plan with a map that would not do what the GM expects. */
export function doubtsAbout({ map, terrain = [] }: Plan): string[] {
  return (map ? terrain : []).flatMap(({ name, kind, shape }) => {
    return (isDrawn(shape) ? tooWideText(kind, shape) : t("plan.undrawn", { name: name || t("plan.unnamed") })) ?? [];
  });
}

function namesSomeoneGone({ cast = [], extras = [], cues = [], objectives = [] }: Plan): boolean {
  const keys = [...cast, ...extras].map(({ key }) => key);
  const isAround = (hero: string) => hero in view().characters && !view().characters[hero]?.binned;
  const isGone = ({ parts = [], heroes = [] }: Whom) =>
    parts.length + heroes.length > 0 && !parts.some((part) => keys.includes(part)) && !heroes.some(isAround);
  const lacks = (key?: string | null) => key && !objectives.some((each) => each.key === key);
  if (cues.some(({ met, unless, completes }) => [met, unless, completes].some(lacks))) return true;
  return [
    ...cues.flatMap(({ falls, attack }) => [falls, attack]),
    ...objectives.flatMap(({ rescues, consequence }) => [rescues, consequence?.attack]),
  ].some((whom) => whom && isGone(whom));
}

/** A race against a deadline needs no foe. */
const hasADeadline = ({ objectives = [] }: Plan) => objectives.some(({ deadline_round: last }) => last);

export const canBeRehearsed = (plan: Plan, { heroes, foes }: Balance): boolean =>
  !!heroes && (!!foes || hasADeadline(plan));

function doubtsAboutCast(plan: Plan, foes: number): string[] {
  const { cast = [] } = plan;
  const characters = [...new Set(cast.map(({ character }) => view().characters[character]))];
  const binned = characters.flatMap((each) => (each?.binned ? [each.name] : []));
  return [
    ...(binned.length ? [t("plan.left_out", { names: someOf(binned), count: binned.length })] : []),
    ...(foes || hasADeadline(plan) ? [] : [t("plan.no_foe")]),
    ...(namesSomeoneGone(plan) ? [t("plan.names_nobody")] : []),
  ];
}

/** The GM is asked before a plan starts with doubtful terrain, without part of its cast, with no foe, or over an open challenge. */
export function startPlan(id: string, then: () => unknown): void {
  async function start() {
    const [, , clearTicks] = lineUp();
    if (!(await callOffChallenges())) return;
    if (!(await send({ type: "start_plan", plan: id, heroes: tickedParty() }))) return;
    clearTicks();
    then();
  }
  const plan = view().campaign.plans[id];
  const doubts = plan ? [...doubtsAboutCast(plan.content, plan.balance.foes), ...doubtsAbout(plan.content)] : [];
  doubts.push(...doubtsAboutChallenges());
  if (doubts.length) confirmThen(doubts.join(" "), t("plan.start_anyway"), start);
  else void start();
}
