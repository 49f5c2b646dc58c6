import { PencilLine, Printer } from "lucide-preact";
import { isGm, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Dialog, Gone, openDialog } from "../../ui/dialogs";
import { DownloadButton } from "../../ui/files";
import { Banner } from "./Banner";
import { IdentitySection } from "./Identity";
import { EditSheetDialog } from "./LazySheetEditor";
import { Notes } from "./Notes";
import { Experience, Growth } from "./record/Experience";
import { Health } from "./record/Health";
import { Money } from "./record/Money";
import { type RecordProps } from "./record/props";
import { Reputation } from "./record/Reputation";
import { SheetSummary } from "./SheetSummary";
import { SkillsAndTraits } from "./SkillsAndTraits";

const MOST_AT_FULL_SIZE = 30;

/** The full sheet follows the table's updates, and is scaled to print on one A4 page. */
export function FullSheet({ character: id }: { character: string }) {
  const character = view().characters[id];
  const { sheet, record } = character ?? {};
  if (!character || !sheet || !record) return <Gone />;
  const own = isGm() || (!!character.seat && character.seat === view().you.seat);
  const subject: RecordProps = { id, character, record, own };
  const { reputation, relationships, money } = view().table.settings;
  const hero = character.kind === "hero";
  const { powers = [], traits = [], complications = [], outlets = [] } = sheet;
  const { civilian, look, origin } = sheet.identity ?? {};
  const bonds = Object.values(view().campaign.relationships).filter((bond) => bond.character === id);
  const writing = [character.notes, civilian, look, origin, ...powers.map(({ notes }) => notes)].join("").length;
  const lines = 2 * powers.length + traits.length + complications.length + outlets.length + bonds.length + writing / 50;
  return (
    <Dialog title={character.name} wide>
      <article class="full-sheet" style={{ "--print-scale": Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / lines)) }}>
        <section class="stack">
          <Banner of={character} sheet={sheet}>
            <small>
              {[
                t(`maturity.${sheet.maturity ?? "adult"}`),
                t("sheet.hero_points", { ...record.hero_points }),
                t("sheet.skill_points", { ...record.skill_points }),
              ].join(" · ")}
            </small>
          </Banner>
          <SheetSummary character={character} />
        </section>
        <IdentitySection identity={sheet.identity} character={own ? id : undefined} />
        <Health {...subject} />
        <SkillsAndTraits sheet={sheet} />
        {hero && <Experience {...subject} />}
        {hero && (reputation || relationships) && <Reputation {...subject} />}
        {hero && money && <Money {...subject} />}
        {own && <Notes id={id} name={character.name} hero={hero} />}
        {hero && <Growth {...subject} />}
      </article>
      <div class="row">
        {own && (
          <Button icon={PencilLine} onClick={() => openDialog(<EditSheetDialog character={id} />)}>
            {t("sheet.edit")}
          </Button>
        )}
        <Button icon={Printer} onClick={() => print()}>
          {t("sheet.print")}
        </Button>
        {own && <DownloadButton label={t("sheet.export")} endpoint={`characters/${id}/export`} name={character.name} />}
      </div>
    </Dialog>
  );
}
