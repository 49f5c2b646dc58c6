import { someOf, t, translator } from "../../../i18n";
import { team } from "../../../i18n/messages/team";
import type { ForecastBlow, ObjectiveForecast, TargetForecast, TeamForecast } from "../../../protocol";
import { grouped } from "../../../ui/shortNames";

const say = translator(team);

/** This gives the name of a combatant or of an objective. */
type NameOf = (id: string) => string;

/** A target whose defence is a secret, or whose protector's is, comes with no blows to add up. */
const hasNoFigure = ({ blows, loss }: TargetForecast) => !blows.length && !loss;

export function targetText(forecast: TargetForecast, nameOf: NameOf): string {
  const { target, loss, falls } = forecast;
  const key = falls ? "falls" : hasNoFigure(forecast) ? "no_figure" : loss ? "loses" : "may_hold";
  return say(`target.${key}`, { name: nameOf(target), loss });
}

const objectiveText = ({ objective, met }: ObjectiveForecast, nameOf: NameOf): string =>
  say("objective", { name: nameOf(objective), met });

/** The headline is the best news: a fall, then an objective met, then the greatest loss. */
export function leadOf({ targets, objectives }: TeamForecast): TargetForecast | ObjectiveForecast | undefined {
  const fallen = targets.find(({ falls }) => falls) ?? objectives.find(({ met }) => met);
  return fallen ?? targets.find(({ loss }) => loss) ?? objectives[0] ?? targets[0];
}

export const hasNothingToTell = (forecast: TeamForecast): boolean =>
  !leadOf(forecast) && ![...forecast.skipped, ...forecast.caught, ...Object.keys(forecast.threats)].length;

export function headlineOf(forecast: TeamForecast, nameOf: NameOf): string {
  const lead = leadOf(forecast);
  if (!lead) return say("nothing");
  if (!("target" in lead)) return objectiveText(lead, nameOf);
  const text = targetText(lead, nameOf);
  return lead.loss && lead.vigour === null ? say("target.or_all", { text }) : text;
}

/** A laptop's column holds this many rows above a draft. */
const MOST_ROWS = 4;

/** The leading target's sums take a row for each blow and one for its vigour. Everything else takes one row. */
export function hasRoomForSums(forecast: TeamForecast): boolean {
  const [lead, subjects] = [leadOf(forecast), forecast.targets.length + forecast.objectives.length];
  return (
    subjects === 1 || (!!lead && "blows" in lead && lead.blows.length > 0 && lead.blows.length + subjects <= MOST_ROWS)
  );
}

export function provisosOf({ targets }: TeamForecast): string[] {
  const count = targets.filter((each) => !hasNoFigure(each)).length;
  return count ? [say("proviso", { count })] : [];
}

export function blowNote({ tokens, worn }: ForecastBlow): string {
  const notes = [worn && say("blow.worn", { worn }), (tokens || !worn) && say("blow.pays", { tokens })];
  return notes.filter(Boolean).join(" · ");
}

/** Each of these is one kind of thing that the figures leave out. */
function gapsOf({ unknowns, threats }: TeamForecast, nameOf: NameOf) {
  const risks = Object.values(threats);
  const unshown = [...new Set([...unknowns.unshown, ...risks.flatMap((each) => each.unshown ?? [])])];
  const named = (["masked", "waiting", "between", "struck", "helpers", "unsettled", "unshown"] as const).map((kind) => {
    const ids = kind === "unshown" ? unshown : (unknowns[kind] ?? []);
    return (
      ids.length > 0 && {
        kind,
        text: say(`unknown.${kind}`, { names: someOf(grouped(ids.map(nameOf))), count: ids.length }),
      }
    );
  });
  const secret = Math.max(0, ...risks.map(({ unknown }) => unknown));
  return [
    ...named,
    secret > 0 && { kind: "masked" as const, text: say("unknown.energy", { count: secret }) },
    risks.some(({ scenery }) => scenery) && { kind: "scenery" as const, text: t("foresight.scenery") },
  ].filter((gap) => gap !== false);
}

export const unknownsOf = (forecast: TeamForecast, nameOf: NameOf): string[] =>
  gapsOf(forecast, nameOf).map(({ text }) => text);

/** This names each kind of unknown in a few words. With none, it is the proviso, if there is one. */
export function caveatLine(forecast: TeamForecast, nameOf: NameOf): string | undefined {
  const kinds = new Set(gapsOf(forecast, nameOf).map(({ kind }) => say(`caveat.${kind}`)));
  return kinds.size ? say("caveats.line", { kinds: [...kinds].join(", ") }) : provisosOf(forecast)[0];
}
