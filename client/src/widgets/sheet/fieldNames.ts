import { isKey, t, word, type Key } from "../../i18n";
import type { Sheet } from "../../protocol";
import type { Path } from "../../ui/editing/changes";

const LABELS: Record<string, Key | undefined> = {
  emblem: "sheet.emblem",
  face: "sheet.face",
  bonus: "trait.bonus",
  peculiarity: "trait.peculiarity",
};
const known = (...keys: string[]) => keys.find(isKey);

/** `versions` are searched for an item's name, because it may have been removed from one of them. */
export function fieldName([field = "", id, ...parts]: Path, versions: (Sheet | undefined)[]): string {
  const label = (name: string, ...others: string[]) => t(LABELS[name] ?? known(...others, name) ?? "details");
  if (id === undefined) return label(field);
  if (field === "identity") return word("thing", id);
  if (field !== "powers" && field !== "traits") return word("skill", id);
  const item = versions
    .flatMap((sheet) => [...(sheet?.[field] ?? [])])
    .find((each) => each.id === id && each.name.trim());
  const name = item?.name ?? t(field === "powers" ? "power" : "trait");
  const part = parts.at(-1);
  return part ? `${name} · ${label(part, ...(field === "powers" ? [`power_detail.${part}`] : []))}` : name;
}

export function valueName(path: Path, value: unknown): string | undefined {
  const set = path.at(-1) ?? "";
  const key = ["emblem", "category", "maturity", "nature"].includes(set) && known(`${set}.${value as string}`);
  return key ? t(key) : undefined;
}
