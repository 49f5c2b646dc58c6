import { t, word } from "../../i18n";
import type { CharacterView } from "../../protocol";

/** This is the vigour that a character is down to between two fights. A group's members each have their own. */
export function vigourKept({ sheet, carried_vigour: carried = [] }: CharacterView): string | undefined {
  const [left = Infinity] = carried;
  return sheet && carried.length === 1 && left < sheet.vigour ? `${left}/${sheet.vigour}` : undefined;
}

/** This lists in a few words whatever ails a character outside a fight. */
export function ailments(character: CharacterView): string[] {
  const kept = vigourKept(character);
  return [...(kept ? [`${t("vigour")} ${kept}`] : []), ...character.states.map((state) => word("state", state))];
}
