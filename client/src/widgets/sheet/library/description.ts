import { ARCHETYPES } from "../../../content/archetypes";
import { isLibraryPowerId } from "../../../content/powerIds";
import { language } from "../../../i18n";
import type { Power } from "../../../protocol";

/** A power from the library keeps its description, in the reader's language, while it keeps its name and category. */
export function descriptionOf({ id, name, category }: Pick<Power, "id" | "name" | "category">): string | undefined {
  if (!isLibraryPowerId(id)) return undefined;
  return ARCHETYPES.flatMap(({ variants }) => variants).find(
    (each) => [each.name.en, each.name.fr].includes(name) && each.defaults.category === category,
  )?.text[language.value];
}
