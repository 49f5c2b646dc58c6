import { language, t, word } from "../../i18n";
import type { Means, RecordChanged, Score } from "../../protocol";
import { fromTo } from "../../ui/numbers";
import { lifestyleName } from "../../widgets/sheet/scales";

/** This names a challenge's skills, as in "Vehicles or Athletics". */
export const anySkillOf = (skills: readonly string[]): string =>
  new Intl.ListFormat(language.value, { type: "disjunction" }).format(skills.map((skill) => word("skill", skill)));

export const meansName = ({ of, name }: Means): string => (of === "skill" ? word("skill", name) : name);

/** This spells out a challenge's score, as in "Vehicles 3 + Motorbikes 1 = 4". */
/** Players are not sent the terms of an NPC's score. */
export function challengeSum({ terms, total }: Score): string {
  if (!terms.length) return `${total}`;
  const parts = terms.map(({ of, name = "", amount }, index) => {
    const label = of === "skill" ? word("skill", name) : of === "trait" || of === "power" ? name : t(`score.${of}`);
    return `${index ? (amount < 0 ? " − " : " + ") : ""}${label}${of === "power" && !amount ? "" : ` ${Math.abs(amount)}`}`;
  });
  return terms.length > 1 ? `${parts.join("")} = ${total}` : parts.join("");
}

/** Experience is told as the sheet shows it, which leaves out what has been turned into points. */
export function changesText({ changes, unspent, item = "" }: RecordChanged): string {
  return Object.entries({ ...changes, ...unspent })
    .map(([field, [before, after]]) => {
      if (field === "exhausted") return t(after ? "state.exhausted" : "state.rested");
      if (field === "relationship") return `${t("recap.relationship", { name: item })} ${fromTo(before, after)}`;
      if (field === "injury") return word("state", `${after}`);
      return field === "lifestyle" ? lifestyleName(Number(after)) : `${word("thing", field)} ${fromTo(before, after)}`;
    })
    .join(" · ");
}
