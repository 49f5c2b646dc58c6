import { ArchiveRestore, PencilLine, Plus, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { VisibilityChoice } from "../combat/gm/VisibilityChoice";
import { isBusy, isGm, send, view } from "../connection/current";
import { stored } from "../connection/stored";
import { alphabetical, t, word } from "../i18n";
import type { CharacterView, Visibility } from "../protocol";
import { CharacterDialog } from "../sheet/CharacterDialog";
import { NewSheetDialog } from "../sheet/SheetEditor";
import { Button, Check, Fold, IconButton, toggled } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { Emblem } from "../ui/Emblem";
import { HeroPicker, HeroPickerDialog } from "./HeroPicker";
import { QuickNpcForm } from "./QuickNpcForm";

const withMap = stored("map", false);

export const roster = (kind: CharacterView["kind"], binned = false): [string, CharacterView][] =>
  Object.entries(view().characters)
    .filter(([, character]) => character.kind === kind && !!character.binned === binned)
    .sort(([, a], [, b]) => alphabetical(a.name, b.name));

export const hasHero = (): boolean => roster("hero").some(([, hero]) => hero.seat === view().you.seat);

export function CharacterLine({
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
  const { sheet, count = 1, seat, kind, states, carried_vigour: carried = [] } = character;
  const facts = [
    sheet && t("rank.n", { rank: sheet.rank }),
    kind === "hero" && (view().seats[seat ?? ""]?.name || t("hero.no_player")),
    ...states.map((state) => word("state", state)),
    carried.length > 0 && t("hero.carried", { vigour: carried.join(", ") }),
  ];
  return (
    <div class="line">
      {before}
      <button type="button" class="line__main" onClick={() => openDialog(<CharacterDialog character={id} />)}>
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

export function PickHero() {
  return (
    <section class="stack">
      <h1>{t("hero.pick")}</h1>
      <HeroPicker />
    </section>
  );
}

/** Between fights. */
export function Lobby() {
  if (isGm()) return <Preparation />;
  if (view().you.seat && !hasHero()) return <PickHero />;
  return (
    <section class="stack">
      <h1>{t("lobby.ready")}</h1>
      <p class="lead">{t("lobby.waiting")}</p>
      <h2 class="label">{t("side.heroes")}</h2>
      {roster("hero").map(([id]) => (
        <CharacterLine key={id} id={id} />
      ))}
      {view().you.seat && (
        <Button icon={Plus} onClick={() => openDialog(<HeroPickerDialog />)}>
          {t("hero.add")}
        </Button>
      )}
    </section>
  );
}

function Preparation() {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [shown, setShown] = useState<Record<string, Visibility>>({});
  const [heroes, npcs] = [roster("hero"), roster("npc")];
  const binned = [...roster("hero", true), ...roster("npc", true)];
  const combatants = [...heroes, ...npcs]
    .filter(([id]) => !leftOut.includes(id))
    .flatMap(([id, { count = 1 }]) => Array.from({ length: count }, () => ({ character: id, visibility: shown[id] })));
  const tick = (id: string, name: string) => (
    <label class="check">
      <input
        type="checkbox"
        aria-label={t("lobby.include", { name })}
        checked={!leftOut.includes(id)}
        onChange={() => setLeftOut(toggled(leftOut, id))}
      />
    </label>
  );
  return (
    <div class="stack">
      <div class="spread">
        <h1>{t("lobby.prepare")}</h1>
        <div class="row">
          <Check label={t("map.use")} value={withMap.value} onChange={(on) => (withMap.value = on)} />
          <Button
            look="primary"
            icon={Swords}
            disabled={isBusy() || !combatants.length}
            onClick={() => send({ type: "start_encounter", combatants, map: withMap.value })}
          >
            {t("lobby.start")}
          </Button>
        </div>
      </div>
      <div class="cast">
        <section class="stack">
          <h2 class="label">{t("side.heroes")}</h2>
          {!heroes.length && <p class="empty">{t("lobby.no_heroes")}</p>}
          {heroes.map(([id, { name }]) => (
            <CharacterLine key={id} id={id} before={tick(id, name)} />
          ))}
          <Button icon={Plus} onClick={() => openDialog(<HeroPickerDialog />)}>
            {t("hero.add")}
          </Button>
        </section>
        <section class="stack">
          <h2 class="label">{t("side.npcs")}</h2>
          {npcs.map(([id, { name }]) => (
            <CharacterLine key={id} id={id} before={tick(id, name)}>
              <VisibilityChoice
                name={name}
                value={shown[id] ?? "masked"}
                onPick={(picked) => setShown({ ...shown, [id]: picked })}
              />
            </CharacterLine>
          ))}
          <div class="panel">
            <QuickNpcForm />
          </div>
          <Button
            icon={PencilLine}
            onClick={() =>
              openDialog(<NewSheetDialog kind="npc" command={(sheet) => ({ type: "add_character", sheet })} />)
            }
          >
            {t("npc.own")}
          </Button>
          {binned.length > 0 && (
            <Fold title={t("bin", { count: binned.length })}>
              {binned.map(([id, { name }]) => (
                <CharacterLine key={id} id={id}>
                  <IconButton
                    icon={ArchiveRestore}
                    label={t("bin.restore", { name })}
                    onClick={() => send({ type: "bin_character", character: id, binned: false })}
                  />
                </CharacterLine>
              ))}
            </Fold>
          )}
        </section>
      </div>
    </div>
  );
}
