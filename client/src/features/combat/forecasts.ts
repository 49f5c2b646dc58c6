import type { ComponentChildren } from "preact";
import { combatant, fight } from "../../connection/current";
import { rich, someOf, t } from "../../i18n";
import type { Preview, Quote, Threat } from "../../protocol";
import { nameOf, someNames } from "../../ui/names";
import { outcomeText } from "./words";

const sentences = (...parts: ComponentChildren[]) => parts.filter(Boolean).flatMap((part) => [part, " "]);

const naming = (key: "foresight.helpers" | "foresight.unshown", ids: string[] = []) =>
  ids.length > 0 && t(key, { names: someNames(ids), count: ids.length });

/** A hero is only told that it is safe when nothing is left out of the forecast. */
function risk(
  damage: number,
  falls: boolean | undefined,
  { unknown, unshown, scenery }: Pick<Preview, "unknown" | "unshown" | "scenery">,
): ComponentChildren {
  // Whatever is left out can make it no worse.
  if (falls) return rich("foresight.falls");
  if (unknown) return rich("foresight.worst_known", { damage, unknown });
  return damage || unshown?.length || scenery ? rich("foresight.worst", { damage }) : t("foresight.safe");
}

function strengthsText(strengths: number[]): string {
  const named = new Set(strengths).size > 1 ? strengths.toReversed() : strengths.slice(0, 1);
  return t("foresight.strengths", { count: strengths.length, strengths: someOf(named.map(String)) });
}

export const threatText = (threat: Threat): ComponentChildren[] =>
  sentences(
    threat.strengths.some(Boolean) && strengthsText(threat.strengths.filter(Boolean)),
    risk(threat.damage, threat.falls, threat),
    threat.damage > threat.strengths.reduce((sum, each) => sum + each, 0) && t("foresight.beyond"),
    threat.scenery && t("foresight.scenery"),
    naming("foresight.unshown", threat.unshown),
  );

/** This is what the payer then risks, followed by what the quote's figures cannot know. */
export function riskText(quote: Quote, preview: Preview): ComponentChildren[] {
  const [target = ""] = preview.targets;
  const fells = !!quote.certain && quote.certain === combatant(target)?.vigour;
  const worst = quote.worst ?? quote.worst_known;
  const promises = worst !== undefined || !!quote.certain || !!quote.unless_helped;
  return sentences(
    worst !== undefined && risk(worst, quote.falls, preview),
    !!worst && fells && t("foresight.felled", { name: nameOf(target) }),
    worst !== undefined && preview.scenery && t("foresight.scenery"),
    !!quote.unless_helped && naming("foresight.helpers", preview.helpers),
    promises && naming("foresight.unshown", preview.unshown),
  );
}

/** The button repeats the proviso in short, because on a small screen it can be read without the rest of the card. */
export function certainText({ certain, unless_helped: unhelped }: Quote, { unshown }: Preview): string | undefined {
  const damage = unhelped ?? certain;
  if (damage === undefined) return undefined;
  const barring = unhelped ? (unshown ? "both" : "help") : damage && unshown ? "powers" : "nothing";
  return t("foresight.certain", { damage }) + t("foresight.barring", { barring });
}

/** This is what the attack on the table would still do to each ally under an extended defence. */
export function shelteredText({ sheltered = [] }: Quote): string {
  const effect = fight().stack.findLast((frame) => frame.frame === "action")?.effect;
  const outcomes = sheltered.map((each) => `${nameOf(each.target)} · ${outcomeText(each, effect)}`).join(" / ");
  return sheltered.every(({ blocked }) => blocked) ? outcomes : `${t("foresight.sheltered")} ${outcomes}`;
}
