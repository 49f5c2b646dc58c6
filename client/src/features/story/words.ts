import { t, translator } from "../../i18n";
import { outline } from "../../i18n/messages/outline";
import type { ItemView } from "../../protocol";
import { anySkillOf } from "../campaign/words";

export const say = translator(outline);

const FIELDS = ["name", "notes", "backdrop", "people", "handouts", "about", "character", "alternative"] as const;

export function fieldName(field = ""): string {
  const others: Record<string, string | undefined> = {
    text: t("scene.text"),
    difficulty: t("difficulty"),
    hidden: t("challenge.hide"),
    skills: t("challenge.skills"),
    face: t("sheet.face"),
  };
  return others[field] ?? say(FIELDS.find((each) => each === field) ?? "picture");
}

/** This gives, for instance, "Vehicles or Athletics 5". A longer list comes after its difficulty, as it may be cut. */
export function termsOf({ skills = [], difficulty }: ItemView): string {
  const [named, bare] = [anySkillOf(skills), `${t("difficulty")} ${difficulty}`];
  if (skills.length > 2) return `${bare} · ${named}`;
  return named ? `${named} ${difficulty}` : bare;
}
