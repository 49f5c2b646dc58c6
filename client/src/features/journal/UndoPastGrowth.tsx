import type { ComponentChildren } from "preact";
import { listed, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { closeDialog, Dialog } from "../../ui/dialogs";
import { say } from "./words";

interface Props {
  grown: string[];
  label: ComponentChildren;
  undo: () => unknown;
}

/** Undo passes over a sheet that has grown, so whoever means that line of the journal would undo something else. */
export const UndoPastGrowth = ({ grown, label, undo }: Props) => (
  <Dialog title={t("undo")}>
    <p>{say("undo.growth_stays", { names: listed([...new Set(grown)]) })}</p>
    <p>
      {say("undo.instead")} {label}
    </p>
    <Button onClick={() => [closeDialog(), undo()]}>{say("undo.that")}</Button>
  </Dialog>
);
