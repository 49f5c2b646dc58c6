import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t, word } from "../i18n";
import type { Category, Power } from "../protocol";
import { Button, Check, Choice, Fold, IconButton, Stepper, TextField, toggled, type Option } from "../ui/controls";

export const CATEGORIES: Category[] = ["off_c", "off_d", "def", "mov", "sup"];
export const categoryOptions = (): Option<Category>[] => CATEGORIES.map((each) => [each, t(`category.${each}`)]);
const USUAL_NATURES = ["physical", "mental", "magic"];

/** The three usual natures, and any word of the table's own. */
export function NatureChoice({
  label,
  chosen,
  onPick,
}: {
  label: string;
  chosen: string[];
  onPick: (nature: string) => void;
}) {
  const [own, setOwn] = useState<string>();
  const natures = [...new Set([...USUAL_NATURES, ...chosen])].map((name): Option<string> => [
    name,
    word("nature", name),
  ]);
  const add = () => {
    if (own?.trim()) onPick(own.trim());
    setOwn(undefined);
  };
  return (
    <>
      <Choice
        label={label}
        options={[...natures, ["", t("other")]]}
        chosen={chosen}
        onPick={(name) => (name ? onPick(name) : setOwn(""))}
      />
      {own !== undefined && (
        <div class="row row--end row--tight">
          <TextField label={t("power_detail.own_nature")} optional value={own} onChange={setOwn} />
          <Button onClick={add}>{t("add")}</Button>
        </div>
      )}
    </>
  );
}

interface Props {
  power: Power;
  onChange: (power: Power) => void;
  onRemove: () => void;
}

export function PowerEditor({ power, onChange, onRemove }: Props) {
  const set = (change: Partial<Power>) => onChange({ ...power, ...change });
  const { category, immunity, opposes = ["physical"] } = power;
  return (
    <fieldset class="panel stack">
      <div class="row row--end row--tight">
        <TextField label={t("power_detail.name")} value={power.name} onChange={(name) => set({ name })} />
        <IconButton icon={Trash2} label={t("power_detail.remove")} onClick={onRemove} />
      </div>
      <Choice
        bare
        label={t("power_detail.category")}
        options={categoryOptions()}
        chosen={[category]}
        onPick={(picked) => set({ category: picked })}
      />
      <Stepper
        label={t("power_detail.modifier")}
        min={-20}
        max={20}
        value={power.modifier ?? 0}
        onChange={(modifier) => set({ modifier })}
      />
      <Fold title={t("details")}>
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
              onPick={(name) =>
                set({ immunity: { ...immunity, exceptions: toggled(immunity.exceptions ?? [], name) } })
              }
            />
          </>
        )}
        <TextField
          label={t("power_detail.notes")}
          optional
          maxLength={4000}
          value={power.notes ?? ""}
          onChange={(notes) => set({ notes })}
        />
      </Fold>
    </fieldset>
  );
}
