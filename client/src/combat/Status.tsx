import { combatant, fight, isExtra, playerOf, send, takesTurns } from "../connection/current";
import { listed, signed, t } from "../i18n";
import { Choice, type Option } from "../ui/controls";
import { effectTitle, nameOf } from "./words";

export type Standing =
  "out" | "active" | "interrupting" | "paused" | "waiting" | "acted" | "next" | "newcomer" | "ahead";

export function standingOf(id: string): Standing {
  const { active, stack, order, combatants } = fight();
  const turn = stack.findLast((frame) => frame.frame === "turn" && frame.actor === id);
  if (combatants[id]?.out) return "out";
  if (turn?.frame === "turn") return id !== active ? "paused" : turn.delayed ? "interrupting" : "active";
  if (combatants[id]?.waiting) return "waiting";
  if (combatants[id]?.acted) return "acted";
  if (!order.includes(id)) return !takesTurns(id) ? "ahead" : "newcomer";
  return order.find((each) => standsInLine(each)) === id ? "next" : "ahead";
}

function standsInLine(id: string): boolean {
  const { out, acted, waiting } = combatant(id) ?? {};
  return !out && !acted && !waiting && fight().stack.every((frame) => frame.actor !== id);
}

export function conditionsOf(id: string): string[] {
  const { copy, marks = [], engaged_by: engagers, covers, next_action: ruled } = combatant(id) ?? {};
  const effects = Object.values(fight().effects).filter(({ target }) => target === id);
  return [
    ...(copy ? [t(`effect.${copy.mould}`)] : []),
    ...new Set(effects.map(effectTitle).sort()),
    ...marks.map((mark) => t(`mark.${mark}`)),
    ...(engagers ? [t("status.engaged", { names: listed(engagers.map(nameOf)) })] : []),
    ...(covers ? [t("status.covers", { names: listed(covers.map(nameOf)) })] : []),
    ...(ruled ? [t("status.ruled")] : []),
  ];
}

export function Status({ id, brief }: { id: string; brief?: boolean }) {
  const standing = standingOf(id);
  const player = playerOf(id);
  const bonus = combatant(id)?.bonus_ready;
  const quiet = standing === "ahead" || (brief && (standing === "next" || standing === "acted"));
  const parts = [
    !quiet && t(`status.${standing}`),
    player?.away && t("status.away", { name: player.name }),
    ...conditionsOf(id),
    brief && bonus && standing !== "out" && t("status.bonus", { bonus: signed(bonus) }),
  ];
  return <small class="status">{parts.filter(Boolean).join(" · ")}</small>;
}

type Markable = "airborne" | "in_cover" | "rescued";

export function Marks({ id }: { id: string }) {
  const marks = (combatant(id)?.marks ?? []) as Markable[];
  const markable: Markable[] = isExtra(id) ? ["rescued", "airborne", "in_cover"] : ["airborne", "in_cover"];
  const options = markable.map((mark): Option<Markable> => [mark, t(`mark.${mark}`)]);
  return (
    <Choice
      label={t("marks")}
      options={options}
      chosen={marks}
      onPick={(mark) => send({ type: "mark", combatant: id, [mark]: !marks.includes(mark) })}
    />
  );
}
