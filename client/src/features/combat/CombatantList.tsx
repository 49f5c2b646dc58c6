import { characterOf, combatant, everyone, isActive, isGm } from "../../connection/current";
import { word } from "../../i18n";
import { classes } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { lazy } from "../../ui/lazy";
import { Chips, Figure } from "../../ui/quantities";
import { openCombatant } from "./CombatantDialog";
import { Status } from "./Status";
import { IntentionLine } from "./team/lazy";
import { Vigour } from "./team/Vigour";

const OppositionNotes = lazy(async () => (await import("./gm/OppositionNotes")).OppositionNotes);
const OppositionButtons = lazy(async () => (await import("./gm/OppositionControls")).OppositionButtons);
const NpcControls = lazy(async () => (await import("./gm/OppositionControls")).NpcControls);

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
      {isGm() && characterOf(id)?.kind === "npc" && <NpcControls id={id} />}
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
  return (
    <section class="field-list">
      {sides.map((side) => (
        <div key={side}>
          <header class="spread">
            <h2>{word("side", side)}</h2>
            {side === "npcs" && isGm() && <OppositionButtons />}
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
