import { Repeat } from "lucide-preact";
import { combatant, isBusy } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { t } from "../../../i18n";
import type { PricedCommand } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { explainedSum } from "../words";
import { lastAttack, type DraftContext } from "./draft";

/** The GM can make the next minion repeat the last one's attack in one tap, if the server would accept it. */
export function SameAgain({
  context: { actor, turn, offer },
  onRepeat,
}: {
  context: DraftContext;
  onRepeat: (command: PricedCommand) => unknown;
}) {
  const last = lastAttack.value;
  const isOpen = (target: string) => !!combatant(target) && !offer.targeted?.includes(target);
  const again =
    last && last.character === combatant(actor)?.character && isOpen(last.command.target)
      ? { ...last.command, actor, turn, payer: offer.payer, joined_by: [] }
      : null;
  const { previews, fresh } = usePreviews(again ? [again] : []);
  const quote = previews[0]?.quotes.find(({ tokens }) => tokens === again?.tokens);
  if (!again || !quote || !fresh) return null;
  return (
    <Button look="foe" icon={Repeat} disabled={isBusy()} onClick={() => onRepeat(again)}>
      <span class="same-again">
        {t("composer.again", { name: nameOf(again.target), strength: quote.working.strength })}{" "}
        <small>{explainedSum(quote.working)}</small>
      </span>
    </Button>
  );
}
