import type { ComponentChildren } from "preact";
import { fight } from "../../connection/current";
import { listed, rich, someOf, t, word } from "../../i18n";
import type { ActionFrame, DefenceWorking, PromptView, Working } from "../../protocol";
import { nameOf, unbrokenName } from "../../ui/names";

/** A custom or terrain effect has no name of its own, so its label is its whole title. */
export const effectTitle = ({ effect, label }: { effect: string; label?: string | null }): string =>
  label && (effect === "custom" || effect === "terrain")
    ? label
    : [word("effect", effect), label].filter(Boolean).join(" · ");

const TERMS = ["bonus", "modifier", "jinxed", "engaged", "dampened", "countered"] as const;

export function terms(amounts: Working["early"] = {}): string {
  return TERMS.map((name) => {
    const amount = amounts[name];
    return amount
      ? ` ${amount > 0 ? "+" : "−"} ${t(`term.${name}`, { amount: Math.abs(amount), weak: amount < 0 })}`
      : "";
  }).join("");
}

/** This spells out the left side of a sum, as in "(3 tokens + 1 bonus) / 2". */
export function sum({ early, halves, late }: Working, first: ComponentChildren): ComponentChildren[] {
  const grouped = halves && early;
  return [grouped && "(", first, terms(early), grouped && ")", halves && ` / ${2 ** halves.length}`, terms(late)];
}

export const tokenSum = (working: Working): ComponentChildren[] =>
  sum(working, rich("sum.tokens", { count: working.tokens }));

/** A result that is not what the printed terms come to says why, so that the sum can be checked by eye. */
function rounding({ tokens, early = {}, halves = [], late = {}, strength }: Working): string {
  const total = (amounts: Record<string, number>) => Object.values(amounts).reduce((a, b) => a + b, 0);
  const exact = (tokens + total(early)) / 2 ** halves.length + total(late);
  return exact === strength ? "" : ` ${t(exact < strength ? "sum.floored" : "sum.rounded")}`;
}

export const strengthSum = (working: Working): ComponentChildren[] => [
  tokenSum(working),
  " = ",
  rich("sum.strength", { strength: working.strength }),
  rounding(working),
];

export function defenceSum({ own, extended, total }: DefenceWorking, first: string = `${own.tokens}`): string {
  const left =
    sum(own, first)
      .filter((part) => typeof part === "string")
      .join("") + (extended ? ` + ${t("term.extended", { amount: extended })}` : "");
  return left === `${total}` ? left : `${left} = ${total}${rounding(own)}`;
}

export function whyHalved({ halves }: Working): string | undefined {
  if (halves?.join() === "sharing") return t("half.sharing.alone");
  return (
    halves && t("half.because", { count: halves.length, causes: listed(halves.map((cause) => t(`half.${cause}`))) })
  );
}

export const explainedSum = (working: Working): ComponentChildren[] => [
  tokenSum(working),
  working.halves && ` · ${whyHalved(working)}`,
];

export function outcomeText({ blocked, damage }: { blocked: boolean; damage: number }, effect = "damage"): string {
  if (blocked) return t("outcome.blocked");
  const harm = effect !== "damage" && word("effect", effect);
  return [harm, (damage || !harm) && t("outcome.damage", { damage })].filter(Boolean).join(", ");
}

const sustainedBy = ({ sustains = "", effect = "" }: ActionFrame): string =>
  effectTitle(fight().effects[sustains] ?? { effect });

export function actionTitle(action: ActionFrame): string {
  const actor = action.actor ? unbrokenName(action.actor) : (action.name ?? t("someone"));
  const hitsItself = action.deed === "attack" && !!action.actor && action.targets.includes(action.actor);
  return t(`deed.${action.sustains ? "contest" : hitsItself ? "area" : action.deed}`, {
    actor,
    targets:
      action.targets.length > 2
        ? t("target.several", { count: action.targets.length })
        : listed(action.targets.map(unbrokenName)) || t("nobody"),
    name: action.sustains ? sustainedBy(action) : (action.name ?? ""),
  });
}

export const theftTitle = ({ about: { attacker, target } }: PromptView): string =>
  t("theft.title", { thief: attacker ? nameOf(attacker) : t("someone"), victim: nameOf(target) });

export function actionDetails(action: ActionFrame): string {
  const { deed, power, nature = "physical", effect, sustains, payer, targets } = action;
  const harm = sustains ? t("card.contest") : effect && word("effect", effect);
  return [
    power,
    deed === "attack" && word("nature", nature),
    harm,
    payer && t("control.by", { name: nameOf(payer) }),
    targets.length > 2 && someOf(targets.map(nameOf)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A group's members seldom have the same reserve, so their figures are shown as the lowest and the highest. */
export function span(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${most}` : `${least}–${most}`;
}
