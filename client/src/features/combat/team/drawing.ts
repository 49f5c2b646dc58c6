import { t, translator, word } from "../../../i18n";
import { team } from "../../../i18n/messages/team";
import type { Point } from "../../../protocol";
import { metresBetween, middleOf } from "../../../widgets/map/geometry";
import type { Intent, Stretch } from "../../../widgets/map/scene";
import { isBlow, type ShownStep } from "./steps";

const say = translator(team);

/** This gives the place of a combatant or of an objective, if it has one. */
export type PlaceOf = (id: string) => Point | null | undefined;

const isSame = (a?: Point | null, b?: Point | null) => a?.join() === b?.join();

function movesAlong(path: Point[]): Stretch[] {
  const moves = path.slice(1).map((to, index): Stretch => ({ from: path[index] ?? to, to, isMove: true }));
  const metres = Math.round(moves.reduce((sum, { from, to }) => sum + (metresBetween(from, to) ?? 0), 0));
  return moves.map((move, index) => (index ? move : { ...move, label: say("map.move", { metres }) }));
}

function labelOf({ command, step }: ShownStep, isAfterAMove: boolean): string | undefined {
  const amount = step.price?.strength;
  switch (command.type) {
    case "attack":
    case "area_attack":
      if (command.effect && command.effect !== "damage") return word("effect", command.effect);
      return "charge" in command && command.charge ? say("map.charge", { then: isAfterAMove }) : undefined;
    case "work_on":
      return say("map.work", { amount: amount ?? 0 });
    case "free_action":
    case "arrange":
      return command.name;
    case "wait":
      return t("turn.wait");
    case "move":
    case "take_turn":
    case "end_turn":
    case "dismiss":
    case "release":
    case "stunt":
      return undefined;
    default:
      return [t(`verb.${command.type}`), amount].filter(Boolean).join(" ");
  }
}

function endsOf({ command, step }: ShownStep, placeOf: PlaceOf): Point[] {
  if (step.area) return [middleOf(step.area)];
  const ids = command.type === "work_on" ? [command.objective] : command.type === "move" ? [] : step.targets;
  return ids.flatMap((id) => (id === command.actor ? [] : [placeOf(id)])).filter((end) => !!end);
}

/** Only the steps that hold are drawn. One that is aimed at nothing is a stretch of no length, which has only a label. */
export function drawingOf(steps: ShownStep[], placeOf: PlaceOf): Required<Omit<Intent, "goal" | "tag" | "colour">> {
  const [stretches, ghosts, areas]: [Stretch[], { pawn: string; at: Point }[], Intent["areas"]] = [[], [], []];
  for (const shown of steps.filter(({ holds }) => holds)) {
    const { command, step } = shown;
    const here = placeOf(command.actor);
    const whole = step.path ?? (here ? [here] : []);
    // A charge's last stop is against its target, so the blow's own arrow stands for that stretch.
    const path = command.type === "attack" && command.charge && whole.length > 1 ? whole.slice(0, -1) : whole;
    const from = path.at(-1);
    if (!from) continue;
    stretches.push(...movesAlong(path));
    for (const at of [path[0] ?? from, from])
      if (!isSame(at, here) && !ghosts.some((ghost) => isSame(ghost.at, at))) ghosts.push({ pawn: command.actor, at });
    const [label, ends] = [labelOf(shown, !isSame(from, here)), endsOf(shown, placeOf)];
    const strength = isBlow(shown) ? step.price?.strength : undefined;
    stretches.push(...ends.map((to, index) => ({ from, to, strength, label: index ? undefined : label })));
    if (label && !ends.length) stretches.push({ from, to: from, label });
    if (step.area) areas.push(step.area);
  }
  return { stretches, ghosts, areas, targets: [], isDashed: true };
}
