import file from "../../../shared/energy_content/abilities.json";
import type { Category, Power } from "../protocol";

/** These are the abilities that suit each category. They are only suggestions, since a sheet may have any. */
export const USUAL_ABILITIES = file as Record<Category, NonNullable<Power["abilities"]>>;
