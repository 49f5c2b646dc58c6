import { useState } from "preact/hooks";
import { fight, send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { Barred, Category, Offer } from "../../../protocol";
import { Button, Choice } from "../../../ui/controls";
import { closeDialog, Dialog, Gone, openDialog } from "../../../ui/dialogs";
import { nameOf } from "../../../ui/names";
import { categoryOptions } from "../../../widgets/sheet/choices";
import { spendStress } from "../../characters/stress";
import { backToDraft, hasOwnDraft } from "../drafting/turns";
import { effectTitle } from "../words";
import { blankDraft, contextOf, type Draft, type DraftContext, type OffTurn } from "./draft";
import { allVerbs } from "./forms";
import { useChoices } from "./Picker";
import { meansFor, usePricedMeans } from "./pricing";

interface VerbsProps {
  context: DraftContext;
  onPick: (verb: Draft["verb"]) => void;
}

/** The list keeps only the verbs that the server offers to this combatant. */
export const verbsOf = (offer: Offer): Draft["verb"][] => allVerbs().filter((verb) => meansFor(offer, verb).length > 0);

export const barredText = ({ why }: Barred): string => refusalText({ code: "prevented", message: "", details: why });

export function OtherTile({ context, hint, onPick }: VerbsProps & { hint: string }) {
  const { offTurn } = context;
  const openOffTurn = useChoices(t("verb.other"), !offTurn?.isPaused && <Verbs context={context} onPick={onPick} />);
  return (
    <button
      type="button"
      class="tile tile--other"
      onClick={offTurn ? openOffTurn : () => openDialog(<VerbsDialog openedIn={context} onPick={onPick} />)}
    >
      <b class="name">{t("other")}</b>
      <small>{hint}</small>
    </button>
  );
}

/** The list closes when the turn that it was opened in is undone, ended or interrupted. */
const VerbsDialog = ({ openedIn: { actor, key }, onPick }: { openedIn: DraftContext } & Pick<VerbsProps, "onPick">) =>
  contextOf(actor).key !== key ? (
    <Gone />
  ) : (
    <Dialog title={t("verb.other")}>
      <Verbs context={contextOf(actor)} onPick={onPick} />
      <PricedAhead actor={actor} verb="guard" />
      <PricedAhead actor={actor} verb="move" />
    </Dialog>
  );

/** The commonest verbs are priced while the list is read, unless they still need a place. */
function PricedAhead({ actor, verb }: { actor: string; verb: Draft["verb"] }) {
  usePricedMeans(blankDraft(verb), contextOf(actor));
  return null;
}

function Verbs({ context: { actor, offer, turn, offTurn }, onPick }: VerbsProps) {
  const leader = offer.led_by ?? actor;
  const play = offTurn?.put ?? send;
  const tile = (name: string, hint: string, action: () => unknown, key = name) => (
    <button key={key} type="button" class="tile" onClick={() => [closeDialog(), action()]}>
      <b class="name">{name}</b>
      <small>{hint}</small>
    </button>
  );
  return (
    <div class="tiles tiles--wide">
      {!offTurn && hasOwnDraft(leader) && tile(t("composer.back"), t("composer.back.hint"), () => backToDraft(leader))}
      {verbsOf(offer).map((verb) => tile(t(`verb.${verb}`), t(`verb.${verb}.hint`), () => onPick(verb)))}
      {offTurn?.others.map(({ name, hint, pick }) => tile(name, hint, pick))}
      {offer.release?.map((held) =>
        tile(
          t("release", { effect: effectTitle(held) }),
          nameOf(held.target),
          () => play({ type: "release", actor, turn, effect: held.id }),
          held.id,
        ),
      )}
      {offer.dismiss && tile(t("dismiss"), t("dismiss.hint"), () => play({ type: "dismiss", actor, turn }))}
      {offer.stunt &&
        tile(t("stunt"), t("stunt.hint"), () => openDialog(<StuntDialog actor={actor} onDraft={offTurn?.put} />))}
      {allVerbs().map((verb) => {
        const barred = offer.barred?.find(({ verbs }) => verbs.includes(verb));
        return (
          barred && (
            <button key={verb} type="button" class="tile is-greyed" aria-disabled>
              <b class="name">{t(`verb.${verb}`)}</b>
              <small>{barredText(barred)}</small>
            </button>
          )
        );
      })}
    </div>
  );
}

function StuntDialog({ actor, onDraft }: { actor: string; onDraft?: OffTurn["put"] }) {
  const powers = view().characters[view().encounter?.combatants[actor]?.character ?? ""]?.sheet?.powers ?? [];
  const [power, setPower] = useState(powers[0]?.id);
  const [category, setCategory] = useState<Category>();
  const own = powers.find(({ id }) => id === power)?.category;
  function spend() {
    closeDialog();
    if (!power || !category) return;
    const stunt = { type: "stunt", actor, power, category } as const;
    if (onDraft) onDraft(stunt);
    else spendStress(actor, { ...stunt, turn: fight().turn });
  }
  return (
    <Dialog title={t("stunt")}>
      <p>{t("stunt.hint")}</p>
      <Choice
        label={t("power")}
        options={powers.map(({ id, name }) => [id, name])}
        chosen={[power]}
        onPick={setPower}
      />
      <Choice
        label={t("stunt.as")}
        options={categoryOptions().filter(([each]) => each !== own)}
        chosen={[category]}
        onPick={setCategory}
      />
      <Button look="primary" disabled={!power || !category || category === own} onClick={spend}>
        {t(onDraft ? "composer.add" : "stress.spend")}
      </Button>
    </Dialog>
  );
}
