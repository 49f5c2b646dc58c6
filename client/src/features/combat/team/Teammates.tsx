import { characterOf, combatant, everyone, isActive, isHero } from "../../../connection/current";
import { t } from "../../../i18n";
import { classes } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { Figures } from "../../../ui/quantities";
import { powerTitle } from "../../../widgets/sheet/powerTitle";
import { openCombatant } from "../CombatantDialog";
import { focusedHero } from "../focus";
import { Status } from "../Status";
import { IntentionLine } from "./lazy";

/** These are the other heroes, as a player would see them across a real table. The player's own is in the tray. */
export function Teammates() {
  const own = focusedHero();
  const ids = everyone().filter(
    (id) => id !== own && isHero(id) && combatant(id)?.side === "heroes" && !combatant(id)?.copy,
  );
  return ids.length ? (
    <ul class="teammates" aria-label={t("side.heroes")}>
      {ids.map((id) => (
        <Teammate key={id} id={id} />
      ))}
    </ul>
  ) : null;
}

function Teammate({ id }: { id: string }) {
  const [hero, character] = [combatant(id), characterOf(id)];
  if (!hero) return null;
  const powers = character?.sheet?.powers ?? character?.known_powers ?? [];
  return (
    <li class={classes("teammate", hero.out && "is-out", isActive(id) && "is-active")}>
      <button type="button" onClick={() => openCombatant(id)}>
        <Face id={id} />
        <span class="teammate__who">
          <b class="name">{hero.name}</b> <Status id={id} brief />
        </span>
        <Figures of={hero} />
        <span class="teammate__powers">{powers.map(powerTitle).join(" · ")}</span>
        <IntentionLine id={id} />
      </button>
    </li>
  );
}
