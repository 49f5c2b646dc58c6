import { ChevronRight, PencilLine, ScrollText, Settings2 } from "lucide-preact";
import { view } from "../../connection/current";
import { isOwnedOrBorrowed } from "../../connection/roles";
import { t } from "../../i18n";
import { STRESS_BOXES, type CharacterView } from "../../protocol";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { ailments } from "../../widgets/sheet/condition";
import { FullSheet } from "../../widgets/sheet/FullSheet";
import { IdentitySection } from "../../widgets/sheet/Identity";
import { EditSheetDialog } from "../../widgets/sheet/LazySheetEditor";
import { Experience } from "../../widgets/sheet/record/Experience";
import { SKILLS } from "../../widgets/sheet/scales";
import { SheetSummary } from "../../widgets/sheet/SheetSummary";
import { SkillsAndTraits } from "../../widgets/sheet/SkillsAndTraits";
import { CharacterDialog } from "../characters/CharacterDialog";
import { roster } from "../characters/roster";
import { StressTrack } from "./StressTrack";
import { say } from "./words";
import "./myHero.css";

const SKILLS_NAMED = 2;

const myHeroes = () => roster("hero").filter(([, hero]) => isOwnedOrBorrowed(hero, view().you.seat));

function Summary({ hero }: { hero: CharacterView }) {
  const ranks = hero.sheet?.skills ?? {};
  const best = SKILLS.filter((skill) => ranks[skill])
    .toSorted((a, b) => (ranks[b] ?? 0) - (ranks[a] ?? 0))
    .slice(0, SKILLS_NAMED)
    .map((skill) => `${t(`skill.${skill}`)} ${ranks[skill]}`);
  const states = ailments(hero);
  const stress = hero.stress ?? 0;
  return (
    <>
      <Emblem of={hero} />
      <span class="my-hero__who">
        <b class="name">{hero.name}</b>
        <small class={states.length ? "is-vigour" : ""}>{(states.length ? states : best).join(" · ")}</small>
      </span>
      <span class="my-hero__stress">
        <span class="label">
          {t("stress")} <b>{`${stress}/${STRESS_BOXES}`}</b>
        </span>
        <StressTrack stress={stress} />
      </span>
    </>
  );
}

/** Each hero that this seat plays tonight has a strip. */
export const MyHero = ({ onOpen }: { onOpen: () => void }) => (
  <>
    {myHeroes()
      .filter(([, { attendance }]) => attendance === "present")
      .map(([id, hero]) => (
        <button key={id} type="button" class="my-hero" onClick={onOpen}>
          <Summary hero={hero} />
          <ChevronRight size={18} aria-hidden />
        </button>
      ))}
  </>
);

/** The Hero tab has what a player looks up during a scene. The rest is on the full sheet, one tap away. */
export function HeroTab() {
  return (
    <>
      {myHeroes().map(([id, hero]) => {
        const { sheet, record } = hero;
        const own = hero.seat === view().you.seat;
        return (
          <article key={id} class="hero-tab stack" aria-label={hero.name}>
            <div class="my-hero">
              <Summary hero={hero} />
            </div>
            <div class="row">
              <Button icon={ScrollText} onClick={() => openDialog(<FullSheet character={id} />)}>
                {t("sheet.full")}
              </Button>
              {own && (
                <Button icon={PencilLine} onClick={() => openDialog(<EditSheetDialog character={id} />)}>
                  {t("sheet.edit")}
                </Button>
              )}
              <Button icon={Settings2} onClick={() => openDialog(<CharacterDialog character={id} />)}>
                {say("settings")}
              </Button>
            </div>
            <SheetSummary character={hero} />
            {sheet && <SkillsAndTraits sheet={sheet} />}
            <IdentitySection identity={sheet?.identity} character={own ? id : undefined} />
            {record && <Experience id={id} character={hero} record={record} own={own} />}
          </article>
        );
      })}
    </>
  );
}
