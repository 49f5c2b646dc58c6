import { listed, t, translator, word } from "../../../i18n";
import { sceneryForms } from "../../../i18n/messages/sceneryForms";
import type { Cue, Hazard, ObjectiveView, Whom } from "../../../protocol";
import type { Setting } from "./setting";

export const say = translator(sceneryForms);

const whomText = (whom: Whom, { named, idsOf }: Setting): string =>
  listed([
    ...(whom.crowd ? [say(`group.${whom.crowd}`)] : []),
    ...named.filter(({ id }) => idsOf(whom).includes(id)).map(({ name }) => name),
  ]);

export const hazardText = (hazard: Hazard, setting: Setting): string =>
  [
    hazard.name,
    t("strength.n", { strength: hazard.strength }),
    whomText(hazard, setting),
    hazard.area && say("attack.area_of", { diameter: hazard.area.diameter }),
    hazard.each_round && t("hazard.each_round"),
  ]
    .filter(Boolean)
    .join(" · ");

function isOnePerson(whom: Whom, { named, idsOf }: Setting): boolean {
  const chosen = named.filter(({ id }) => idsOf(whom).includes(id));
  return !whom.crowd && chosen.reduce((sum, { count = 1 }) => sum + count, 0) === 1;
}

export const objectiveName = (id: string | null | undefined, { objectives }: Setting): string | undefined =>
  objectives.find((each) => each.id === id)?.name;

export const triggerText = ({ round, falls, last, met }: Cue, setting: Setting): string =>
  met
    ? say("cue.at_met", { name: objectiveName(met, setting) ?? "…" })
    : falls
      ? say(isOnePerson(falls, setting) ? "cue.at_fall.one" : "cue.at_fall", {
          last: `${!!last}`,
          names: whomText(falls, setting) || "…",
        })
      : t("round.n", { round: round ?? 1 });

/** This says what stands between a hero and work on an objective. */
export function needsOf({ challenge, power }: ObjectiveView): string[] {
  const skills = challenge?.skills?.map((skill) => t(`skill.${skill}`)) ?? [];
  const kind = [power?.category && t(`category.${power.category}`), power?.nature && word("nature", power.nature)];
  return [
    challenge && [say("objective.needs_challenge", { difficulty: challenge.difficulty }), ...skills].join(" · "),
    power &&
      say(challenge ? "objective.or_power" : "objective.needs_power", {
        kind: kind.filter(Boolean).join(" · ") || say("objective.any_power"),
      }),
  ].filter((line): line is string => !!line);
}
