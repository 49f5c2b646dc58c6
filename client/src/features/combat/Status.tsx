import { combatant, fight, isComputers, playerOf, selected, takesTurns } from "../../connection/current";
import { listed, signed, t } from "../../i18n";
import { nameOf } from "../../ui/names";
import { groupOf, playsTogether } from "./group/playing";
import { intentionOf } from "./team/sight";
import { effectTitle } from "./words";

export type TurnStatus =
  "out" | "active" | "interrupting" | "paused" | "waiting" | "acted" | "next" | "newcomer" | "ahead";

export const turnStatusOf = (id: string): TurnStatus => selected(`standing ${id}`, () => findTurnStatus(id));

function findTurnStatus(id: string): TurnStatus {
  const { active, stack, order, combatants } = fight();
  const turn = stack.findLast((frame) => frame.frame === "turn" && frame.actor === id);
  if (combatants[id]?.out) return "out";
  if (turn?.frame === "turn") return id !== active ? "paused" : turn.delayed ? "interrupting" : "active";
  if (active && playsTogether(active) && groupOf(active).includes(id)) return "active";
  if (combatants[id]?.waiting) return "waiting";
  if (fight().acted.includes(id)) return "acted";
  if (!order.includes(id)) return !takesTurns(id) ? "ahead" : "newcomer";
  return selected("next", () => fight().order.find(isYetToPlay)) === id ? "next" : "ahead";
}

function isYetToPlay(id: string): boolean {
  const { out, waiting } = combatant(id) ?? {};
  return !out && !fight().acted.includes(id) && !waiting && fight().stack.every((frame) => frame.actor !== id);
}

/** These are the allies for whom an extended defence counts at this moment. */
export function coveredBy(id: string): string[] {
  const { covers = [], uncovered } = combatant(id) ?? {};
  return covers.filter((ally) => !uncovered?.includes(ally));
}

export function conditionsOf(id: string): string[] {
  const { copy, marks = [], engaged_by: engagers, next_action: ruled } = combatant(id) ?? {};
  const covered = coveredBy(id);
  const effects = Object.values(fight().effects).filter(({ target }) => target === id);
  return [
    ...(copy ? [t(`effect.${copy.mould}`)] : []),
    ...new Set(effects.map(effectTitle).sort()),
    ...marks.map((mark) => t(`mark.${mark}`)),
    ...(engagers ? [t("status.engaged", { names: listed(engagers.map(nameOf)) })] : []),
    ...(covered.length ? [t("status.covers", { names: listed(covered.map(nameOf)) })] : []),
    ...(ruled ? [t("status.ruled")] : []),
  ];
}

export const statusOf = (id: string, brief?: boolean): string =>
  selected(`status ${id} ${brief}`, () => statusText(id, brief));

export const Status = ({ id, brief }: { id: string; brief?: boolean }) => (
  <small class="status">{statusOf(id, brief)}</small>
);

function statusText(id: string, brief?: boolean): string {
  const status = turnStatusOf(id);
  const player = playerOf(id);
  const bonus = Math.max(0, ...Object.values(combatant(id)?.bonus_ready ?? {}));
  const quiet = status === "ahead" || (brief && (status === "next" || status === "acted"));
  const parts = [
    !quiet && t(`status.${status}`),
    // A card has room for one word, and its dashed border already tells of a draft.
    quiet && !brief && intentionOf(id)?.commands.length && fight().active !== id && t("status.planning"),
    isComputers(id) ? t("computer") : player?.away && t("status.away", { name: player.name }),
    brief && combatant(id)?.fogged_as && t("fog.under"),
    ...conditionsOf(id),
    brief && bonus && status !== "out" && t("status.bonus", { bonus: signed(bonus) }),
  ];
  return parts.filter(Boolean).join(" · ");
}
