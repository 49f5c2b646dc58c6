import type { ComponentChildren } from "preact";
import { view } from "../../connection/current";
import { listed, rich, signed, t, word } from "../../i18n";
import type { ActionDeclared, AttackResolved, Ruled } from "../../protocol";
import { defenceSum, strengthSum, tokenSum, whyHalved } from "../combat/words";
import { change, detail, names, type JournalLine } from "./line";

export function declared(event: ActionDeclared): ComponentChildren {
  const { subject, deed, manner, targets, effect, power, payer } = event;
  const plain = deed === "sustain" && targets.length ? "contest" : deed;
  // The scenery's attack is told as an area even when it names its targets.
  const isArea = manner === "area" && !(event.scenery && targets.length);
  const kind = isArea ? "area" : manner === "charge" || manner === "step" ? manner : plain;
  const name = event.name ?? word("effect", effect ?? "");
  const actor = rich("bold", { text: subject?.name ?? event.name ?? t("someone") });
  const harm = deed === "attack" && effect && word("effect", effect);
  return [
    rich(`deed.${kind}`, { actor, targets: names(targets) || names(event.already_out ?? []) || t("nobody"), name }),
    [power !== name && power, harm, payer && t("control.by", { name: payer.name })].map((part) => part && ` · ${part}`),
  ];
}

export const alreadyOut = ({ already_out: fallen }: ActionDeclared): JournalLine[] =>
  fallen ? [detail(t("hazard.already_out", { names: names(fallen) }))] : [];

export function declaredSum({
  deed,
  working,
  strength,
  fee,
  reserve,
  crossing,
  targets,
  subject,
}: ActionDeclared): JournalLine {
  const fixed = view().table.verbs[deed]?.scaled === false || (deed === "sustain" && !targets.length);
  const result = !fixed && strength !== undefined && rich("sum.strength", { strength });
  return detail(
    working && subject ? [result ? strengthSum(working) : tokenSum(working), "."] : result,
    working && whyHalved(working),
    !!fee && `${t("sum.fee", { count: fee })}.`,
    !!crossing?.length && t("composer.crossing", { names: listed(crossing) }),
    deed === "move" && targets.length > 0 && t("event.carrying", { names: names(targets) }),
    change("reserve", reserve),
  );
}

export function resolvedSum({ strength, carried, damage = 0, vigour, ...event }: AttackResolved): JournalLine {
  const against = event.against ?? event.secretly_against;
  if (!against) return detail(rich("sum.unopposed", { strength }), change("vigour", vigour));
  const working = defenceSum(against);
  return detail(
    working !== `${against.total}` && against.own.tokens + against.total > 0 && `${t("defence")} ${working}.`,
    rich(carried ? "sum.carried" : damage ? "sum.damage" : "sum.against", {
      strength,
      defence: against.total,
      carried,
      damage,
    }),
    change("vigour", vigour),
  );
}

export function ruled({ allow, modifier, success, opposed }: Ruled): string {
  return [
    allow && t("ruling.allow"),
    modifier !== undefined && `${t("ruling.modifier")} ${signed(modifier)}`,
    success && t(`success.${success}`),
    opposed !== undefined && t(opposed ? "ruling.is_opposed" : "ruling.not_opposed"),
  ]
    .filter(Boolean)
    .join(" · ");
}
