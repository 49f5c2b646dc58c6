import { translator } from "../../i18n";
import { clues } from "../../i18n/messages/clues";

export const say = translator(clues);
