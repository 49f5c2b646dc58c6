import { PencilLine } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { NewSheetDialog } from "../../widgets/sheet/LazySheetEditor";

export function BuildNpcButton({ onMade }: { onMade?: (character: string) => unknown }) {
  // Building takes minutes, and whatever the NPC is for may have changed by then.
  const latest = useRef(onMade);
  latest.current = onMade;
  const build = () =>
    openDialog(
      <NewSheetDialog
        kind="npc"
        command={(sheet) => ({ type: "add_character", sheet })}
        onMade={(character) => latest.current?.(character)}
      />,
    );
  return (
    <Button icon={PencilLine} onClick={build}>
      {t("npc.own")}
    </Button>
  );
}
