import type { ComponentChildren } from "preact";
import { view } from "../../connection/current";
import { t, word } from "../../i18n";
import { openDialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { CharacterDialog } from "./LazyCharacterDialog";

export function CharacterRow({
  id,
  before,
  children,
}: {
  id: string;
  before?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const character = view().characters[id];
  if (!character) return null;
  const {
    sheet,
    count = 1,
    seat,
    kind,
    states,
    stress,
    attendance = "present",
    carried_vigour: carried = [],
  } = character;
  const facts = [
    sheet && t("rank.n", { rank: sheet.rank }),
    kind === "hero" && (view().seats[seat ?? ""]?.name || t("hero.no_player")),
    character.alias && t("roster.known_as", { alias: character.alias }),
    character.lent_to && t("roster.lent_to", { name: view().seats[character.lent_to]?.name ?? "" }),
    attendance !== "present" && t(`attendance.${attendance}`),
    !!stress && `${t("stress")} ${stress}`,
    ...states.map((state) => word("state", state)),
    carried.length > 0 && t("hero.carried", { vigour: carried.join(", ") }),
  ];
  return (
    <div class="list-row">
      {before}
      <button type="button" class="list-row__main" onClick={() => openDialog(<CharacterDialog character={id} />)}>
        <Emblem of={character} />
        <b class="name">
          {character.name}
          {count > 1 && ` ×${count}`}
        </b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </button>
      {children}
    </div>
  );
}
