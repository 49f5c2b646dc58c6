import { Bookmark, Plus, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { stored } from "../../browser/stored";
import { isBusy, send, view } from "../../connection/current";
import { t } from "../../i18n";
import type { CharacterView } from "../../protocol";
import { Button, Check } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { SearchField } from "../../ui/SearchField";
import { Calendar } from "../campaign/Calendar";
import { BuildNpcButton } from "../characters/BuildNpcButton";
import { CharacterRow } from "../characters/CharacterRow";
import { lineUp } from "../characters/lineUp";
import { QuickNpcForm } from "../characters/QuickNpcForm";
import { answersTo, roster } from "../characters/roster";
import { VisibilityChoice } from "../characters/VisibilityChoice";
import { isExploring } from "../exploring/ExploredMap";
import { newPlan, Plans } from "../plans/Plans";
import { Bin } from "./Bin";
import { FirstStep } from "./FirstStep";
import { HeroPickerDialog, SheetImport } from "./HeroPicker";

const SEARCH_FROM = 3;
const SHORT_ROSTER = 6;
const withMap = stored("map", false);

const isPlanned = (id: string) =>
  Object.values(view().campaign.plans).some(({ content }) => content.cast?.some(({ character }) => character === id));

/**
 * Every fit hero is ticked by default, and so are the NPCs just made. Other NPCs are ticked only in a short roster,
 * where the GM can see them all.
 */
function isUsuallyIn(id: string, character?: CharacterView): boolean {
  if (!character?.record?.fit) return false;
  return (
    character.kind === "hero" || (roster("npc").length <= SHORT_ROSTER && !character.record.fell && !isPlanned(id))
  );
}

export function Preparation() {
  const [ticked, setTicked, clearTicked] = lineUp();
  const [search, setSearch] = useState("");
  const [chosenMap, setMap] = useState<boolean>();
  const map = chosenMap ?? (isExploring() || withMap.value);
  const isIn = (id: string) => ticked[id] ?? isUsuallyIn(id, view().characters[id]);
  const found = ([, character]: [string, CharacterView]) => answersTo(character, search);
  const [heroes, npcs] = [roster("hero"), roster("npc")];
  const binned = [...roster("hero", true), ...roster("npc", true)];
  const combatants = [...heroes, ...npcs]
    .filter(([id]) => isIn(id))
    .flatMap(([id, { count = 1 }]) => Array.from({ length: count }, () => ({ character: id })));
  const cast = npcs
    .filter(([id]) => isIn(id))
    .map(([id, { count, visibility }]) => ({ character: id, count, visibility }));
  const tick = (id: string, name: string) => (
    <label class="check">
      <input
        type="checkbox"
        aria-label={t("lobby.include", { name })}
        checked={isIn(id)}
        onChange={() => setTicked({ [id]: !isIn(id) })}
      />
    </label>
  );
  return (
    <div class="stack preparation">
      <FirstStep />
      <div class="stack preparation__tools">
        <Calendar />
        <h2 class="label">{t("plans")}</h2>
        <Plans />
      </div>
      <div class="spread">
        <h1>{t("lobby.prepare")}</h1>
        <div class="row">
          <Check label={t("map.use")} value={map} onChange={(on) => setMap((withMap.value = on))} />
          <Button icon={Bookmark} disabled={isBusy() || !cast.length} onClick={() => newPlan({ cast, map })}>
            {t("plan.keep")}
          </Button>
          <Button
            look={cast.length ? "primary" : undefined}
            icon={Swords}
            disabled={isBusy() || !combatants.length}
            onClick={async () => (await send({ type: "start_encounter", combatants, map })) && clearTicked()}
          >
            {t("lobby.start")}
          </Button>
        </div>
      </div>
      {heroes.length + npcs.length + binned.length > SEARCH_FROM && (
        <SearchField label={t("roster.search")} value={search} onChange={setSearch} />
      )}
      <div class="cast">
        <section class="stack">
          <h2 class="label">{t("side.heroes")}</h2>
          {!heroes.length && <p class="empty">{t("lobby.no_heroes")}</p>}
          {heroes.filter(found).map(([id, { name }]) => (
            <CharacterRow key={id} id={id} before={tick(id, name)} />
          ))}
          <Button icon={Plus} onClick={() => openDialog(<HeroPickerDialog />)}>
            {t("hero.add")}
          </Button>
        </section>
        <section class="stack">
          <h2 class="label">{t("side.npcs")}</h2>
          {npcs.filter(found).map(([id, { name, visibility = "masked" }]) => (
            <CharacterRow key={id} id={id} before={tick(id, name)}>
              <VisibilityChoice
                name={name}
                value={visibility}
                onPick={(picked) => send({ type: "edit_character", character: id, visibility: picked })}
              />
            </CharacterRow>
          ))}
          <div class="panel">
            <QuickNpcForm onMade={(id) => setTicked({ [id]: true })} />
          </div>
          <BuildNpcButton />
          <SheetImport kind="npc" />
          <Bin binned={binned} shown={binned.filter(found)} />
        </section>
      </div>
    </div>
  );
}
