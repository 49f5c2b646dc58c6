import { characterOf, combatant, fight, reworded, view } from "../../../connection/current";
import { isKey, listed, t, translator, word } from "../../../i18n";
import { suggestions } from "../../../i18n/messages/suggestions";
import type { Command, Why } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { metresBetween } from "../../../widgets/map/geometry";
import { effectTitle } from "../words";

export const say = translator(suggestions);
const isWorded = (key: string): key is keyof typeof suggestions => key in suggestions;

export const whyText = ({ kind, who, ally, name = "", effect = "" }: Why, actor: string): string =>
  say(`why.${kind}`, {
    who: nameOf(who),
    ally: nameOf(ally),
    own: who === actor,
    name,
    effect: word("effect", effect),
  });

const promptOf = (command: Command) => view().prompts.find(({ id }) => "prompt" in command && id === command.prompt);

/** A stolen power is still on its first owner's sheet, so every sheet is searched after the actor's. */
function powerName(holder: string, power?: string | null): string | undefined {
  const sheets = [characterOf(holder)?.sheet, ...Object.values(view().characters).map(({ sheet }) => sheet)];
  const offered = view().offers[holder]?.powers ?? [];
  return [...offered, ...sheets.flatMap((sheet) => sheet?.powers ?? [])].find(({ id }) => id === power)?.name;
}

function objectOf(command: Command): string {
  const prompt = promptOf(command);
  if ("target" in command && command.target) return nameOf(command.target);
  if ("allies" in command) return listed(command.allies.map(nameOf));
  if ("objective" in command) return fight().objectives[command.objective ?? ""]?.name ?? "";
  if (command.type === "clear_terrain") return fight().terrain[command.terrain]?.name ?? "";
  if (prompt?.kind === "sustain") return effectTitle({ effect: "", ...prompt.about });
  return ("name" in command && reworded(command).name) || "";
}

function kindOf(command: Command): string {
  const asked = promptOf(command)?.kind;
  if (command.type === "attack" && command.charge) return "charge";
  if (command.type === "move" && command.step) return "step";
  if (command.type === "raise_terrain") return `raise_terrain.${command.kind}`;
  if (command.type === "interrupt" && asked === "last_call") return "last_call";
  if (command.type === "pass" && asked === "sustain") return "let_go";
  return command.type === "sustain" && asked === "regenerate" ? "regenerate" : command.type;
}

function title(command: Command): string {
  const [own, usual] = [`do.${kindOf(command)}`, `verb.${command.type}`];
  if (isWorded(own)) return say(own, { object: objectOf(command) });
  return [isKey(usual) ? t(usual) : say("do.other"), objectOf(command)].filter(Boolean).join(" · ");
}

function particulars(command: Command, actor: string): (string | number | false | null | undefined)[] {
  const names = (ids: string[] = []) => listed(ids.map(nameOf));
  const metres = command.type === "move" && metresBetween(combatant(actor)?.at, command.to);
  const takesStress =
    ("determination" in command && command.determination) ||
    ("push" in command && command.push) ||
    command.type === "stunt" ||
    command.type === "second_wind";
  return [
    metres && say("metres", { metres }),
    "power" in command && typeof command.power === "string" && powerName(actor, command.power),
    command.type === "stunt" && say("as", { category: t(`category.${command.category}`) }),
    "effect" in command && command.effect && command.effect !== "damage" && word("effect", command.effect),
    command.type === "attack" && command.steal && powerName(command.target, command.steal),
    command.type === "attack" && command.joined_by?.length && say("with", { names: names(command.joined_by) }),
    command.type === "move" && command.carry?.length && say("carrying", { names: names(command.carry) }),
    command.type === "move" && command.leave_portal && say("portal"),
    command.type === "try_objective" && command.skill && word("skill", command.skill),
    "tokens" in command && (command.tokens ? t("tokens.or_free", { count: command.tokens }) : say("no_token")),
    takesStress && say("stress"),
  ];
}

/** This says what a suggested command does, and who does it if that is a duplicate or a victim of `leader`. */
export function moveText(command: Command, leader: string, caught: string[]): string {
  const actor = ("actor" in command && command.actor) || leader;
  const text = [title(command), listed(caught.map(nameOf)), ...particulars(command, actor)].filter(Boolean).join(" · ");
  if (actor === leader) return text;
  return say("payer" in command && command.payer ? "by_victim" : "by", { name: nameOf(actor), text });
}
