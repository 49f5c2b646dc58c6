import { combatant } from "../../../connection/current";
import { signed, t } from "../../../i18n";
import { classes } from "../../../ui/controls";
import { closeDialog } from "../../../ui/dialogs";
import { numbered } from "../../../ui/shortNames";
import { Figures } from "../../../ui/quantities";
import type { Draft, DraftContext } from "./draft";
import { Foe, type Editing } from "./Fields";
import { fieldOf, fieldText } from "./forms";
import { meansName, meansNote, MeansTile } from "./MeansTile";
import { EffectChoice } from "./Options";
import { Picker } from "./Picker";
import { isOpen, type Means } from "./pricing";
import { likelyTargets } from "./Targets";
import { TileRow } from "./TileRow";
import { OtherTile } from "./Verbs";

/** A power with a longer name is set smaller in its picker. */
const PICKER_LETTERS = 10;

interface Props extends Editing {
  means: Means[];
  chosen?: Means;
  onVerb: (verb: Draft["verb"]) => void;
}

function Other({ draft, context, onVerb }: Props) {
  const hint = t(draft.verb === "attack" ? "verb.other.hint" : "verb.other.back");
  return context.prompt ? null : <OtherTile context={context} hint={hint} onPick={onVerb} />;
}

const tilesOf = (means: Means[], { draft, chosen }: Props, onPick: (power: string) => void) =>
  means.map((each) => (
    <MeansTile key={each.id} means={each} verb={draft.verb} chosen={each === chosen} onPick={() => onPick(each.id)} />
  ));

/** A laptop lays out every power. A blow with no power is seldom wanted, so it is only a link until it is chosen. */
export function PowerRow(props: Props) {
  const { draft, set, means, chosen } = props;
  const isBare = draft.power === "" || chosen?.id === "";
  const shown = draft.verb === "attack" && means.length > 1 && !isBare ? means.filter(({ id }) => id) : means;
  return (
    <div class="field" role="group" aria-label={t("power")}>
      <div class="spread composer__means">
        <span class="label">{t("power")}</span>
        {shown !== means && (
          <button type="button" class="link" onClick={() => set({ power: "" })}>
            {t("means.none")}
          </button>
        )}
        <EffectChoice {...props} power={chosen?.power} />
      </div>
      <TileRow choice={[draft.verb, chosen?.id, ...shown.map(({ id }) => id)].join()}>
        {tilesOf(shown, props, (power) => set({ power }))}
        <Other {...props} />
      </TileRow>
    </div>
  );
}

function whyNoTarget(context: DraftContext): string | undefined {
  const foes = likelyTargets(context.actor, true, context);
  if (!foes.length) return t("target.none.short");
  return foes.every((id) => context.offer.targeted?.includes(id)) ? t("target.done") : undefined;
}

/** A compact composer has the target, the power and the other actions in one row. Off turn, the effect goes with the power. */
export function PickerRow(props: Props) {
  const { draft, set, means, chosen } = props;
  const { offTurn } = props.context;
  const [foe, target] = [fieldOf(draft.verb, "foe"), combatant(draft.targets[0])];
  const [stem, number] = numbered(target?.name ?? t("target"));
  const isRefusalBelow = !offTurn && !!fieldOf(draft.verb, "objective") && !!chosen?.preview?.refusal;
  const pick = (change: Partial<Draft>) => [set(change), closeDialog()];
  return (
    <div class="pickers">
      {foe && (
        <Picker
          label={fieldText(draft.verb, foe) ?? t("target")}
          look="picker--target"
          shortcut="t"
          chosen={
            <>
              <b class="name picker__numbered">
                <span>{stem}</span>
                {number && ` ${number}`}
              </b>
              {target ? <Figures of={target} /> : <small>{whyNoTarget(props.context)}</small>}
            </>
          }
        >
          {!offTurn?.isPaused && <Foe {...props} field={foe} set={pick} />}
        </Picker>
      )}
      {chosen && (
        <Picker
          label={t("power")}
          look={!isOpen(chosen) && "is-greyed"}
          chosen={
            <>
              <b
                class={classes(
                  "name picker__numbered",
                  meansName(chosen, draft.verb).length > PICKER_LETTERS && "is-long",
                )}
              >
                <span>{chosen.power?.name ?? meansName(chosen, draft.verb)}</span>
                {!!chosen.power?.bonus && ` ${signed(chosen.power.bonus)}`}
              </b>
              <small>{meansNote(isRefusalBelow ? { ...chosen, preview: undefined } : chosen)}</small>
            </>
          }
        >
          {!offTurn?.isPaused && (
            <>
              <div class="tiles" role="group" aria-label={t("power")}>
                {tilesOf(means, props, (power) => pick({ power }))}
              </div>
              {offTurn && <EffectChoice {...props} power={chosen.power} />}
            </>
          )}
        </Picker>
      )}
      <Other {...props} />
    </div>
  );
}
