import { fight, reworded } from "../../../connection/current";
import { someOf, translator } from "../../../i18n";
import { drafting } from "../../../i18n/messages/drafting";
import type { DraftStep, StepView } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { metresBetween } from "../../../widgets/map/geometry";
import { effectTitle } from "../words";

export const say = translator(drafting);

function objectOf(command: DraftStep): string {
  if ("target" in command) return someOf([command.target, ...(("also" in command && command.also) || [])].map(nameOf));
  if ("allies" in command) return someOf(command.allies.map(nameOf));
  if ("name" in command) return reworded(command).name;
  if (command.type === "work_on") return fight().objectives[command.objective]?.name ?? "";
  if (command.type === "clear_terrain") return fight().terrain[command.terrain]?.name ?? "";
  const held = command.type === "release" && fight().effects[command.effect];
  return held ? effectTitle(held) : "";
}

/** This says what a step does, as in "Charges Scoria". */
export function stepTitle(command: DraftStep, step?: StepView): string {
  const metres = command.type === "move" && metresBetween(step?.path?.[0], command.to);
  if (metres) return say("step.move.metres", { metres });
  const kind = command.type === "attack" && command.charge ? "charge" : command.type;
  return say(`step.${kind}`, { object: objectOf(command) }).trim();
}

/** This is a step in one short line, as in "Charges Scoria · 5". */
export const stepText = (command: DraftStep, step?: StepView): string =>
  [stepTitle(command, step), step?.price?.strength].filter((part) => part !== undefined).join(" · ");
