import { combatant } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { GroupQuote, MemberQuote, Refusal } from "../../../protocol";
import { nameOf } from "../../../ui/names";

const namesOf = (members: MemberQuote[]) => listed(members.map(({ actor }) => nameOf(actor)));

/** A price that is too high for the way there says so, and names the terrain that raises it. */
export function whyNot(refusal: Refusal): string {
  const crossing = refusal.details.crossing as string[] | undefined;
  const way = crossing && t("group.way", { count: crossing.length, names: listed(crossing) });
  return [way, refusalText(refusal)].filter(Boolean).join(" ");
}

/** These say who will not do as the others, and why. Members with the same reason share a line. */
export function exceptions({ members }: GroupQuote): string[] {
  const closing = members.filter(({ at, refusal }) => at && refusal?.code === "out_of_range");
  const refused = new Map<string, MemberQuote[]>();
  for (const member of members) {
    const why = member.refusal && !closing.includes(member) && whyNot(member.refusal);
    if (why) refused.set(why, [...(refused.get(why) ?? []), member]);
  }
  const crossed = [...new Set(members.flatMap(({ crossing = [] }) => crossing))];
  const isUnmasking = members.some(({ actor, target }) => {
    const { visibility, marks } = combatant(actor) ?? {};
    return target && visibility === "hidden" && !marks?.includes("unseen");
  });
  return [
    isUnmasking ? t("group.unmasks") : "",
    closing.length ? t("group.closes_in", { names: namesOf(closing), count: closing.length }) : "",
    ...[...refused].map(([why, alike]) => {
      const count = alike.filter((each) => each.keeps_turn).length;
      return `${t("group.cannot", { names: namesOf(alike), why })} ${count ? t("group.keeps_turn", { count }) : ""}`;
    }),
    crossed.length ? t("group.crossing", { names: listed(crossed) }) : "",
  ].filter(Boolean);
}

export function harmNote({ members }: GroupQuote): string | undefined {
  const fallen = members.filter(({ falls }) => falls);
  const harmed = members.filter(({ harms, falls }) => harms && !falls);
  const notes = [
    fallen.length && t("group.falls", { names: namesOf(fallen) }),
    harmed.length && t("group.harmed", { names: namesOf(harmed) }),
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}
