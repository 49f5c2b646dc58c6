import { PencilLine } from "lucide-preact";
import { isBusy, isGm, send, session, view } from "../../connection/current";
import { readyMadeHeroes } from "../../content";
import { t } from "../../i18n";
import type { Command, Sheet } from "../../protocol";
import { BustOnRays } from "../../ui/Bust";
import { Button } from "../../ui/controls";
import { closeDialogs, Dialog, openDialog } from "../../ui/dialogs";
import { draftOf } from "../../ui/editing/drafts";
import { UploadButton } from "../../ui/files";
import { Figure } from "../../ui/quantities";
import { NewSheetDialog } from "../../widgets/sheet/LazySheetEditor";
import { powerTitle } from "../../widgets/sheet/powerTitle";
import { newSheetDraft } from "../../widgets/sheet/sheetDrafts";
import { isAskedFor } from "../characters/ownership";

interface HeroTileProps {
  sheet: Sheet;
  portrait?: string | null;
  blurb: string;
  command: Command;
}

function HeroTile({ sheet, portrait, blurb, command }: HeroTileProps) {
  return (
    <button
      type="button"
      class="hero-tile"
      disabled={isBusy()}
      onClick={async () => (await send(command)) && closeDialogs()}
    >
      <BustOnRays of={{ kind: "hero", emblem: sheet.emblem, face: sheet.face, portrait }} />
      <b class="name">{sheet.name}</b>
      <span class="figures">
        <Figure of="reserve" value={sheet.energy} />
        <Figure of="vigour" value={sheet.vigour} />
      </span>
      <span>{blurb}</span>
      <small>{sheet.powers?.map(powerTitle).join(" · ")}</small>
    </button>
  );
}

const enrol = (sheet: Sheet): Command =>
  isGm() ? { type: "add_character", sheet, hero: true } : { type: "create_hero", sheet };

export function SheetImport({ kind }: { kind: "hero" | "npc" }) {
  return (
    <UploadButton
      label={t(`${kind}.import`)}
      accept=".json,.txt,application/json"
      path={session().path(`characters/import?kind=${kind}&numbered=true`)}
      token={session().token}
      onAnswer={closeDialogs}
    />
  );
}

function BuildButton() {
  const draft = draftOf<Partial<Sheet>>(newSheetDraft("hero")).value;
  const name = draft?.name?.trim();
  const build = () => openDialog(<NewSheetDialog kind="hero" command={enrol} />);
  return (
    <Button look={draft && "primary"} icon={PencilLine} onClick={build}>
      {name ? t("hero.resume", { name }) : t(draft ? "hero.resume.unnamed" : "hero.own")}
    </Button>
  );
}

export function HeroPicker() {
  const heroes = Object.entries(view().characters).filter(([, hero]) => hero.kind === "hero" && !hero.binned);
  const free = Object.entries(readyMadeHeroes()).filter(([, { sheet }]) =>
    heroes.every(([, hero]) => hero.name !== sheet.name),
  );
  return (
    <>
      <BuildButton />
      <div class="hero-tiles">
        {heroes.map(
          ([id, { seat, sheet, portrait }]) =>
            !seat &&
            !isGm() &&
            sheet && (
              <HeroTile
                key={id}
                sheet={sheet}
                portrait={portrait}
                blurb={t(isAskedFor(id) ? "claim.asked" : "hero.unclaimed")}
                command={{ type: "claim_hero", character: id }}
              />
            ),
        )}
        {free.map(([id, { sheet, blurb }]) => (
          <HeroTile key={id} sheet={sheet} blurb={blurb} command={enrol(sheet)} />
        ))}
      </div>
      <SheetImport kind="hero" />
    </>
  );
}

export const HeroPickerDialog = () => (
  <Dialog title={t("hero.add")} wide>
    <HeroPicker />
  </Dialog>
);
