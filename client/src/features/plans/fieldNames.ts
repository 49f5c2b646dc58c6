import { view } from "../../connection/current";
import { isKey, t, word, type Key } from "../../i18n";
import type { Plan } from "../../protocol";
import { at, type Path } from "../../ui/editing/changes";
import { say } from "../combat/scenery/words";

const LABELS: Record<string, Key | undefined> = {
  name: "name",
  notes: "plan.notes",
  map: "map.use",
  heroes_at: "side.heroes",
  background: "map.background",
  width_metres: "map.width",
  count: "npc.count",
  at: "plan.place",
  side: "side",
  round: "plan.round",
  min_heroes: "plan.min_heroes",
  face: "sheet.face",
  kind: "terrain.kind",
  nature: "power_detail.nature",
  shape: "terrain.form",
  rank: "rank",
  size: "size",
  fog: "tool.fog",
  strokes: "thing.stroke",
  needed: "objective.needed",
  vigour: "vigour",
  attack: "add.hazard",
  secret: "objective.secret",
  strength: "strength",
  difficulty: "difficulty",
  skills: "challenge.skills",
  category: "power_detail.category",
};

export function itemName(item: unknown): string {
  const { character, name, reminder } = (item ?? {}) as { character?: string; name?: string; reminder?: string };
  return (character ? view().characters[character]?.name : (name ?? reminder)?.trim()) || t("plan.unnamed");
}

/** `versions` are searched for an item's name, because it may have been removed from one of them. */
export function fieldName([field = "", key, ...parts]: Path, versions: (Plan | undefined)[]): string {
  const label = (name: string) => t(LABELS[name] ?? "details");
  if (key === undefined) return label(field);
  const name = itemName(versions.map((plan) => at(plan, [field, key])).find(Boolean));
  const part = parts.at(-1);
  const isConsequence = part === "text" || part === "defeat";
  return part ? `${name} · ${isConsequence ? say(`objective.${part}`) : label(part)}` : name;
}

export function valueName(path: Path, value: unknown): string | undefined {
  const field = path.at(-1) ?? "";
  if (typeof value !== "string") return undefined;
  if (field === "side" || field === "nature" || field === "effect") return word(field, value);
  if (field === "background") return t("map.background");
  const key = `${field === "kind" ? "terrain" : field}.${value}`;
  return ["kind", "visibility", "size", "category"].includes(field) && isKey(key) ? t(key) : undefined;
}
