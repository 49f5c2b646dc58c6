import { signed } from "../../i18n";
import type { Power } from "../../protocol";

export const powerTitle = ({ name, modifier }: Pick<Power, "name" | "modifier">): string =>
  modifier ? `${name} ${signed(modifier)}` : name;
