import { EyeOff } from "lucide-preact";
import { t } from "../../i18n";

/** Only the GM's view has this name, and the eye warns against reading it aloud. */
export const WithheldName = ({ name }: { name: string }) => (
  <span title={t("fight_name.withheld", { name })}>
    <EyeOff size={14} class="arena__withheld" aria-hidden />
    {name}
  </span>
);
