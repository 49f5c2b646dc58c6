import { combatant } from "../../connection/current";
import { openDialog } from "../../ui/dialogs";
import { lazy } from "../../ui/lazy";
import { CharacterDialog } from "../characters/LazyCharacterDialog";
import { PointAt } from "./calls/lazy";
import { picking } from "./composer/draft";
import { Status } from "./Status";
import { IntentionLine } from "./team/lazy";

const Marks = lazy(async () => (await import("./Marks")).Marks);
const CombatantControls = lazy(async () => (await import("./gm/CombatantControls")).CombatantControls);

export const openCombatant = (id: string): void =>
  openDialog(<CombatantDialog id={id} character={combatant(id)?.character ?? ""} />);

/** The character is passed separately, so that the dialog can still show it after the combatant has left the fight. */
function CombatantDialog({ id, character }: { id: string; character: string }) {
  const fighter = combatant(id);
  const inFight = fighter && {
    fighter,
    status: (
      <>
        <Status id={id} />
        <IntentionLine id={id} />
        <PointAt id={id} />
      </>
    ),
    gmControls: <CombatantControls id={id} fighter={fighter} />,
    marks: <Marks id={id} />,
  };
  return <CharacterDialog character={character} inFight={inFight} />;
}

/** A tap on someone picks them if the draft could have them as its target, and otherwise opens their card. */
export const pickOrOpen = (id: string): void =>
  picking.value?.likely.includes(id) ? picking.value.pick(id) : openCombatant(id);
