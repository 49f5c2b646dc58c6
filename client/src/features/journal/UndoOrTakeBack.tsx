import type { ComponentChildren } from "preact";
import { send, view } from "../../connection/current";
import { listed, t } from "../../i18n";
import type { Entry } from "../../protocol";
import { Button } from "../../ui/controls";
import { closeDialog, Dialog } from "../../ui/dialogs";
import { say } from "./words";

interface Clue {
  handout: string;
  name: string;
  heroes: string[];
}

/** This finds the latest handout that the GM has shown in private among these entries, if its heroes still hold it. */
export function privateClueIn(entries: Entry[]): Clue | undefined {
  const { handouts, characters } = view();
  return entries
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type !== "handout_shown" || event.by) return [];
      const { handout, name, to } = event;
      const heroes = handouts[handout]?.heroes?.filter((id) => to?.includes(characters[id]?.name ?? "")) ?? [];
      return heroes.length ? [{ handout, name, heroes }] : [];
    })
    .at(-1);
}

/** Undo passes over a private clue, so a GM who has just shown one to the wrong hero would undo something else. */
export function UndoOrTakeBack({ clue, label, undo }: { clue: Clue; label: ComponentChildren; undo: () => unknown }) {
  const { handout, name, heroes } = clue;
  const names = listed(heroes.map((id) => view().characters[id]?.name ?? ""));
  const takeBack = () => send({ type: "take_back_handout", handout, heroes });
  return (
    <Dialog title={t("undo")}>
      <Button look="primary" onClick={() => [closeDialog(), takeBack()]}>
        {say("undo.take_back", { name, names })}
      </Button>
      <p>
        {say("undo.earlier")} {label}
      </p>
      <Button onClick={() => [closeDialog(), undo()]}>{say("undo.that")}</Button>
    </Dialog>
  );
}
