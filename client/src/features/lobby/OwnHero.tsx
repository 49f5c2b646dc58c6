import { ChevronRight } from "lucide-preact";
import { t } from "../../i18n";
import type { CharacterView } from "../../protocol";
import { openDialog } from "../../ui/dialogs";
import { lazy } from "../../ui/lazy";
import { Banner } from "../../widgets/sheet/Banner";
import { CharacterDialog } from "../characters/LazyCharacterDialog";

const Unspent = lazy(async () => (await import("../../widgets/sheet/record/Unspent")).Unspent);

/** A sheet can be saved before its points are spent, and its player may not have seen the page that spends them. */
export const PointsLeft = ({ id, hero: { record } }: { id: string; hero: CharacterView }) =>
  record && [record.hero_points, record.skill_points].some(({ spent, budget }) => spent < budget) ? (
    <Unspent id={id} record={record} own />
  ) : null;

/** Until the GM stages something, a player has one thing to do: meet their hero. */
export const OwnHero = ({ id, hero }: { id: string; hero: CharacterView }) => (
  <button type="button" class="own-hero" onClick={() => openDialog(<CharacterDialog character={id} />)}>
    <Banner of={hero} sheet={hero.sheet}>
      <b class="name">{hero.name}</b>
      <span class="own-hero__open">
        {t("hero.meet")}
        <ChevronRight size={18} aria-hidden />
      </span>
    </Banner>
  </button>
);
