import { useState } from "preact/hooks";
import { t, word } from "../../i18n";
import type { Category } from "../../protocol";
import { Button, Choice, TextField, type Option } from "../../ui/controls";

const CATEGORIES: Category[] = ["off_c", "off_d", "def", "mov", "sup"];
export const categoryOptions = (): Option<Category>[] => CATEGORIES.map((each) => [each, t(`category.${each}`)]);
export const USUAL_NATURES = ["physical", "mental", "magic"];

/** The user picks among the three usual natures, or types one of the table's own. */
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
  // Leaving the field adds the nature too, so that a tap on Save does not lose it.
  function take() {
    const name = own?.trim();
    if (name && !chosen.includes(name)) onPick(name);
    setOwn((typed) => typed && "");
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    take();
  }
  return (
    <>
      <Choice
        label={label}
        options={[...natures, ["", t("other")]]}
        chosen={chosen}
        onPick={(name) => (name ? onPick(name) : setOwn(""))}
      />
      {own !== undefined && (
        <div class="row row--end row--tight" onFocusOut={take} onKeyDown={onKeyDown}>
          <TextField label={t("power_detail.own_nature")} optional value={own} onChange={setOwn} />
          <Button onClick={() => [take(), setOwn(undefined)]}>{t("add")}</Button>
        </div>
      )}
    </>
  );
}
