import { useState } from "preact/hooks";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import type { AddPawn } from "../../protocol";
import { Check, Fold } from "../../ui/controls";
import { closeDialog, Dialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { SearchField } from "../../ui/SearchField";
import { QuickNpcForm } from "../characters/QuickNpcForm";
import { answersTo, roster } from "../characters/roster";

const SEARCH_FROM = 8;

/** A newcomer has been chosen, and waits for its place. */
export interface Newcomer {
  name: string;
  command: Omit<AddPawn, "at">;
}

export function AddPawnDialog({ onPick }: { onPick: (newcomer: Newcomer) => void }) {
  const [hidden, setHidden] = useState(false);
  const [search, setSearch] = useState("");
  const there = Object.values(view().exploration?.pawns ?? {}).map(({ character }) => character);
  const offered = [...roster("hero").filter(([id]) => !there.includes(id)), ...roster("npc")];
  function pick(character: string, count = 1) {
    const { name = "", kind } = view().characters[character] ?? {};
    onPick({ name, command: { type: "add_pawn", character, count, hidden: hidden && kind !== "hero" } });
    closeDialog();
  }
  return (
    <Dialog title={t("explore.add")}>
      <Check label={t("explore.add.hidden")} value={hidden} onChange={setHidden} />
      {offered.length > SEARCH_FROM && <SearchField label={t("roster.search")} value={search} onChange={setSearch} />}
      <div class="pawn-choices">
        {offered
          .filter(([, character]) => answersTo(character, search))
          .map(([id, character]) => (
            <button key={id} type="button" class="button" onClick={() => pick(id)}>
              <Emblem of={character} />
              <b class="name">{character.name}</b>
            </button>
          ))}
      </div>
      <Fold title={t("explore.add.new")}>
        <QuickNpcForm onMade={pick} />
      </Fold>
    </Dialog>
  );
}
