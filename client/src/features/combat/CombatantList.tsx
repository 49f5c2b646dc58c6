import { Eye, Plus } from "lucide-preact";
import { characterOf, combatant, everyone, fight, isActive, isGm } from "../../connection/current";
import { t, word } from "../../i18n";
import { Button, classes } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { Face } from "../../ui/Emblem";
import { lazy } from "../../ui/lazy";
import { Chips, Figure } from "../../ui/quantities";
import { VisibilityChoice } from "../characters/VisibilityChoice";
import { openCombatant } from "./CombatantDialog";
import { AddDialog } from "./gm/LazyAddDialog";
import { ComputerButton } from "./gm/computer";
import { reveal } from "./gm/revealing";
import { Status } from "./Status";
import { IntentionLine } from "./team/lazy";
import { Vigour } from "./team/Vigour";

const OppositionNotes = lazy(async () => (await import("./gm/OppositionNotes")).OppositionNotes);
const UncoverButton = lazy(async () => (await import("./gm/UncoverButton")).UncoverButton);

function Row({ id }: { id: string }) {
  const fighter = combatant(id);
  if (!fighter) return null;
  const { name, reserve, vigour, out } = fighter;
  return (
    <li class={classes("field-row", out && "is-out", isActive(id) && "is-active")} data-arrows>
      <button type="button" onClick={() => openCombatant(id)}>
        <span class="field-row__who">
          <Face id={id} />
          <span>
            <b class="name">{name}</b> <Status id={id} brief />
            <IntentionLine id={id} />
          </span>
        </span>
        <span class="field-row__gauge">
          <Figure of="reserve" value={reserve} />
          {reserve !== null && <Chips count={reserve} of={fighter.energy} />}
        </span>
        <Figure of="defence" value={fighter.defence} />
        <span class="field-row__gauge">
          <Figure of="vigour" value={vigour} />
          <Vigour id={id} />
        </span>
      </button>
      {isGm() && fighter.fogged_as && <UncoverButton id={id} />}
      {isGm() && characterOf(id)?.kind === "npc" && (
        <VisibilityChoice
          name={name}
          value={fighter.fogged_as ?? fighter.visibility}
          onPick={(visibility) => reveal(visibility, [id])}
        />
      )}
    </li>
  );
}

/**
 * Combatants are listed by side, a player's own first. A layout that already shows the heroes in the turn
 * order leaves them out here.
 */
export function CombatantList({ withHeroes }: { withHeroes: boolean }) {
  const ids = everyone().filter(
    (id) => withHeroes || combatant(id)?.copy || characterOf(id)?.kind !== "hero" || combatant(id)?.side !== "heroes",
  );
  const present = ids.map((id) => combatant(id)?.side ?? "");
  const team = withHeroes && !isGm() ? present.filter((side) => side === "heroes") : [];
  const sides = [...new Set([...team, "npcs", ...present])];
  const masked = Object.values(fight().combatants).some(
    ({ visibility }) => visibility === "masked" || visibility === "energy",
  );
  return (
    <section class="field-list">
      {sides.map((side) => (
        <div key={side}>
          <header class="spread">
            <h2>{word("side", side)}</h2>
            {side === "npcs" && isGm() && (
              <div class="row row--tight">
                <ComputerButton />
                <Button look="quiet" icon={Plus} onClick={() => openDialog(<AddDialog />)}>
                  {t("add")}
                </Button>
                <Button
                  look={masked ? "foe" : "quiet"}
                  icon={Eye}
                  onClick={() => reveal(masked ? "revealed" : "masked")}
                >
                  {t(masked ? "reveal.all" : "reveal.mask_all")}
                </Button>
              </div>
            )}
          </header>
          {side === "npcs" && isGm() && <OppositionNotes />}
          <ul>
            {ids
              .filter((id) => combatant(id)?.side === side)
              .map((id) => (
                <Row key={id} id={id} />
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
