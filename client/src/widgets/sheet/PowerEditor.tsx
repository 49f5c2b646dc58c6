import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { reworded, view } from "../../connection/current";
import { USUAL_ABILITIES } from "../../content/abilities";
import { t, word } from "../../i18n";
import { MAX_POWER_MODIFIER, MAX_TEXT_LENGTH, type Power } from "../../protocol";
import { Check, Choice, Fold, IconButton, Stepper, TextField, toggled } from "../../ui/controls";
import { categoryOptions, NatureChoice } from "./choices";
import { descriptionOf } from "./library/description";

interface Props {
  power: Power;
  locked: boolean;
  onChange: (power: Power) => void;
  onRemove: () => void;
}

export function PowerEditor({ power, locked, onChange, onRemove }: Props) {
  const set = (change: Partial<Power>) => onChange({ ...power, ...change });
  // A ready-made name reads as it does on the sheet, and is stored as it was, until someone types in the field.
  const [isTyped, setTyped] = useState(false);
  const name = isTyped ? power.name : (reworded({ powers: [power] }).powers[0]?.name ?? "");
  const description = descriptionOf(power);
  return (
    <fieldset class="panel stack">
      <div class="row row--end row--tight">
        <TextField label={t("power_detail.name")} value={name} onChange={(name) => [setTyped(true), set({ name })]} />
        <IconButton icon={Trash2} label={t("power_detail.remove")} disabled={locked} onClick={onRemove} />
      </div>
      {description && <small>{description}</small>}
      {locked && <small>{t("power_detail.locked")}</small>}
      <fieldset class="lockable" disabled={locked}>
        <Choice
          bare
          label={t("power_detail.category")}
          options={categoryOptions()}
          chosen={[power.category]}
          onPick={(category) => set({ category })}
        />
      </fieldset>
      <Stepper
        label={t("power_detail.modifier")}
        min={-MAX_POWER_MODIFIER}
        max={MAX_POWER_MODIFIER}
        value={power.modifier ?? 0}
        onChange={(modifier) => set({ modifier })}
      />
      <Fold title={t("details")}>
        <fieldset class="lockable stack" disabled={locked}>
          <Workings power={power} set={set} />
        </fieldset>
        <TextField
          label={t("power_detail.notes")}
          optional
          maxLength={MAX_TEXT_LENGTH}
          value={power.notes ?? ""}
          onChange={(notes) => set({ notes })}
        />
      </Fold>
    </fieldset>
  );
}

function Workings({ power, set }: { power: Power; set: (change: Partial<Power>) => void }) {
  const { category, immunity, opposes = ["physical"], effects = [], abilities = [] } = power;
  const inflictable = Object.entries(view().table.attack_effects)
    .filter(([, effect]) => !effect.by_contact || category === "off_c")
    .map(([name]) => name);
  return (
    <>
      {category === "def" ? (
        <>
          <NatureChoice
            label={t("power_detail.against")}
            chosen={opposes}
            onPick={(name) => set({ opposes: toggled(opposes, name) })}
          />
          <Check
            label={t("power_detail.interposes")}
            value={!!power.interposes}
            onChange={(interposes) => set({ interposes })}
          />
          <Check label={t("power_detail.extends")} value={!!power.extends} onChange={(on) => set({ extends: on })} />
        </>
      ) : (
        <NatureChoice
          label={t("power_detail.nature")}
          chosen={[power.nature ?? "physical"]}
          onPick={(nature) => set({ nature })}
        />
      )}
      {category === "mov" && (
        <Check label={t("power_detail.carries")} value={!!power.carries} onChange={(carries) => set({ carries })} />
      )}
      {category !== "def" && category !== "mov" && (
        <Choice
          several
          label={t("power_detail.effects")}
          hint={t("power_detail.effects.hint", { effect: word("effect", effects[0] ?? "damage") })}
          options={[...new Set([...inflictable, ...effects])].map((each) => [each, word("effect", each)])}
          chosen={effects}
          onPick={(each) => set({ effects: toggled(effects, each) })}
        />
      )}
      {[...new Set([...USUAL_ABILITIES[category], ...abilities])].map((each) => (
        <Check
          key={each}
          label={t(`ability.${each}`)}
          value={abilities.includes(each)}
          onChange={() => set({ abilities: toggled(abilities, each) })}
        />
      ))}
      <Check
        label={t("power_detail.immunity")}
        value={!!immunity}
        onChange={(on) => set({ immunity: on ? {} : null })}
      />
      {immunity && (
        <>
          <Stepper
            label={t("power_detail.price")}
            min={1}
            value={immunity.price ?? 1}
            onChange={(price) => set({ immunity: { ...immunity, price } })}
          />
          <NatureChoice
            label={t("power_detail.exceptions")}
            chosen={immunity.exceptions ?? []}
            onPick={(name) => set({ immunity: { ...immunity, exceptions: toggled(immunity.exceptions ?? [], name) } })}
          />
        </>
      )}
      <Check
        label={t("power_detail.gadget")}
        hint={t("power_detail.gadget.hint")}
        value={!!power.gadget}
        onChange={(gadget) => set({ gadget })}
      />
    </>
  );
}
