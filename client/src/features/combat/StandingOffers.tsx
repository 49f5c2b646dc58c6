import { HeartPulse, SkipForward, Zap } from "lucide-preact";
import { fight, isBusy, isComputers, isGm, isMine, playerOf, send, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button, Fold } from "../../ui/controls";
import { nameOf } from "../../ui/names";
import { tab } from "../../ui/tabs";
import { spendStress } from "../characters/stress";
import { isDueToGoFirst } from "./drafting/turns";

/** A phone offers this under every tab, and has the turn's controls in the first. */
async function cutIn(actor: string): Promise<void> {
  if (await send({ type: "interrupt", actor })) tab.value = "play";
}

/** These are the things that can be done out of turn, so they stay on screen whoever is playing. */
export function StandingOffers() {
  const offers = Object.entries(view().offers).filter(([id]) => (isMine(id) || playerOf(id)?.away) && !isComputers(id));
  const tied = offers.filter(([, offer]) => offer.take_turn);
  const goFirst = tied.map(([actor]) => (
    <Button
      key={actor}
      look={isDueToGoFirst(actor) ? "primary" : undefined}
      icon={SkipForward}
      disabled={isBusy()}
      onClick={() => send({ type: "take_turn", actor, turn: fight().turn })}
    >
      {t("turn.take", { name: nameOf(actor) })}
    </Button>
  ));
  return (
    <div class="standing">
      {offers.map(([actor, { interrupt, second_wind: vigour }]) => (
        <>
          {interrupt && !fight().last_call && (
            <Button look="primary" shortcut="i" icon={Zap} disabled={isBusy()} onClick={() => cutIn(actor)}>
              {t("turn.interrupt", { name: nameOf(actor) })}
            </Button>
          )}
          {vigour && (
            <Button
              look="primary"
              icon={HeartPulse}
              disabled={isBusy()}
              onClick={() => spendStress(actor, { type: "second_wind", actor })}
            >
              {t("stress.second_wind", { name: nameOf(actor), vigour })}
            </Button>
          )}
        </>
      ))}
      {isGm() && tied.length > 1 ? <Fold title={t("turn.tied")}>{goFirst}</Fold> : goFirst}
    </div>
  );
}
