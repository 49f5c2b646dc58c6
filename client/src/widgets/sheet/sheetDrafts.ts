import { stored } from "../../browser/stored";
import { session } from "../../connection/current";
import { t } from "../../i18n";
import type { Sheet } from "../../protocol";
import type { Editable } from "../../ui/editing/useEditor";

/** Blank lines are dropped and unnamed things get a default name, because the server refuses empty names. */
export function tidied(sheet: Sheet): Sheet {
  const filled = (lines?: string[]) => lines?.map((line) => line.trim()).filter(Boolean);
  return {
    ...sheet,
    name: sheet.name.trim() || t("sheet.unnamed"),
    powers: sheet.powers?.map((power) => ({ ...power, name: power.name.trim() || t(`category.${power.category}`) })),
    traits: sheet.traits?.map((trait) => ({ ...trait, name: trait.name.trim() || t("trait") })),
    complications: filled(sheet.complications),
    outlets: filled(sheet.outlets),
  };
}

export const newSheetDraft = (kind: "hero" | "npc"): string => `new/${kind}`;

export const editableSheet = (character: string): Editable<Sheet> => ({
  name: `sheet/${character}`,
  read: ({ characters }) => characters[character]?.sheet,
  command: (sheet, base) => ({ type: "edit_character", character, sheet, base: { sheet: base } }),
  tidy: tidied,
});

/** Release 0.1.0 kept its drafts here, by table and character, without what they were based on. */
const firstDrafts = stored<Record<string, Partial<Sheet> | undefined>>("sheets", {});

export function takeFirstReleaseDraft(name: string): Partial<Sheet> | undefined {
  const { [`${session().table}/${name}`]: draft, ...others } = firstDrafts.peek();
  if (draft) firstDrafts.value = others;
  return draft;
}
