import { Plus } from "lucide-preact";
import { isGm, takesPart, view } from "../../connection/current";
import { isOwnedOrBorrowed } from "../../connection/roles";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { lazy, lazyDialog } from "../../ui/lazy";
import { Calendar } from "../campaign/Calendar";
import { CharacterRow } from "../characters/CharacterRow";
import { roster } from "../characters/roster";
import { OwnHero, PointsLeft } from "./OwnHero";

const Preparation = lazy(
  async () => (await import("./Preparation")).Preparation,
  () => <progress aria-label={t("loading")} />,
);

export const HeroPicker = lazy<object>(
  async () => (await import("./HeroPicker")).HeroPicker,
  () => <progress aria-label={t("loading")} />,
);
const HeroPickerDialog = lazyDialog<object>(async () => (await import("./HeroPicker")).HeroPickerDialog);

export const hasHero = (): boolean =>
  Object.values(view().characters).some((each) => isOwnedOrBorrowed(each, view().you.seat));

export const needsAHero = (): boolean => !isGm() && takesPart() && !hasHero();

export function PickHero() {
  return (
    <section class="stack">
      <h1>{t("hero.pick")}</h1>
      <HeroPicker />
    </section>
  );
}

/** The lobby is what a table shows between fights. */
export function Lobby() {
  if (isGm()) return <Preparation />;
  if (needsAHero()) return <PickHero />;
  const everyone = [...roster("hero"), ...roster("npc")];
  const own = view().story.stage ? undefined : everyone.find(([, { seat }]) => seat && seat === view().you.seat);
  const listed = own && everyone.length === 1 ? [] : everyone;
  return (
    <section class="stack">
      <Calendar />
      {!view().story.stage && (
        <>
          <h1>{t("lobby.ready")}</h1>
          <p class="lead">{t("lobby.waiting")}</p>
        </>
      )}
      {own && <PointsLeft id={own[0]} hero={own[1]} />}
      {own && <OwnHero id={own[0]} hero={own[1]} />}
      {listed.length > 0 && <h2 class="label">{t("side.heroes")}</h2>}
      {listed.map(([id]) => (
        <CharacterRow key={id} id={id} />
      ))}
      {takesPart() && (
        <Button look="quiet" icon={Plus} onClick={() => openDialog(<HeroPickerDialog />)}>
          {t("hero.add")}
        </Button>
      )}
    </section>
  );
}
