import { useSignal, type ReadonlySignal } from "@preact/signals";
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../../ui/controls";
import { Dialog, Gone, openDialog } from "../../../ui/dialogs";

interface Props {
  label: string;
  chosen: ComponentChildren;
  look?: string | false;
  shortcut?: string;
  children: ComponentChildren;
}

/** The result opens a dialog that follows the table. It closes when there are no `children`, or with its owner. */
export function useChoices(label: string, children: ComponentChildren): () => void {
  const tiles = useSignal(children);
  useLayoutEffect(() => void (tiles.value = children));
  useLayoutEffect(() => () => void (tiles.value = null), []);
  return () => openDialog(<Choices label={label} tiles={tiles} />);
}

/** One button stands for a row of tiles. It shows the choice, and opens the others. */
export function Picker({ label, chosen, look, shortcut, children }: Props) {
  const open = useChoices(label, children);
  return (
    <div class={classes("picker", look)} role="group" aria-label={label}>
      <button type="button" class="picker__button" aria-haspopup="dialog" aria-keyshortcuts={shortcut} onClick={open}>
        <span>{chosen}</span>
        <ChevronDown class="picker__arrow" size={18} aria-hidden />
      </button>
    </div>
  );
}

const Choices = ({ label, tiles }: { label: string; tiles: ReadonlySignal<ComponentChildren> }) =>
  tiles.value ? <Dialog title={label}>{tiles.value}</Dialog> : <Gone />;
