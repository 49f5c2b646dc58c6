import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import { classes } from "../../../ui/controls";
import { powerTitle } from "../../../widgets/sheet/powerTitle";
import { type Draft } from "./draft";
import { hasOption } from "./forms";
import { closingIn, isOpen, type Means } from "./pricing";

export const meansName = ({ id, power }: Means, verb: Draft["verb"]): string =>
  power
    ? powerTitle({ name: power.name, modifier: power.bonus })
    : t(id ? "means.step" : hasOption(verb, "step") ? "means.walk" : "means.none");

export function meansNote(means: Means): string | undefined {
  const [{ power, preview }, closing] = [means, closingIn(means)];
  if (preview?.refusal) return refusalText(preview.refusal);
  if (closing) return t(`verb.${closing}`);
  return power && [t(`category.${power.category}`), power.stolen && t("means.stolen")].filter(Boolean).join(" · ");
}

export function MeansTile({
  means,
  verb,
  chosen,
  onPick,
}: {
  means: Means;
  verb: Draft["verb"];
  chosen: boolean;
  onPick: () => void;
}) {
  return (
    <button type="button" class={classes("tile", !isOpen(means) && "is-greyed")} aria-pressed={chosen} onClick={onPick}>
      <b class="name">{meansName(means, verb)}</b>
      <small>{meansNote(means)}</small>
    </button>
  );
}
