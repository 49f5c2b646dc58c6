import { useEffect } from "preact/hooks";
import { combatant, isBusy, view } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { listed, t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import { closeDialog, Dialog } from "../../../ui/dialogs";
import { nameOf } from "../../../ui/names";
import { metresBetween } from "../../../widgets/map/geometry";
import type { Drag } from "../../../widgets/map/scene";
import { meansName } from "../composer/MeansTile";
import { coverWarning, moveNotes } from "../composer/notes";
import { priceOf, take, type Way } from "./ways";

export const passengersText = ({ command }: Way): string | undefined =>
  command.type === "move" && command.carry?.length
    ? t("move.with", { names: listed(command.carry.map(nameOf)) })
    : undefined;

interface Props {
  drag: Drag;
  ways: Way[];
  /** The pawn was being placed, and was dropped where that is not free. */
  endsPlacement: boolean;
}

/** Each way shows its price and what it leads to, and one tap takes it. The tiles keep their order under a finger. */
export function WayDialog({ drag: { id, to }, ways, endsPlacement }: Props) {
  const { previews } = usePreviews(ways.map(({ command }) => command));
  // The dialog must not cover an interrupt, or a question that follows it.
  const canAct = !!view().offers[id]?.act;
  useEffect(() => void (canAct || closeDialog()), [canAct]);
  function pick(way: Way) {
    closeDialog();
    void take(way, id);
  }
  return (
    <Dialog title={t("move.how", { metres: metresBetween(combatant(id)?.at, to) ?? 0 })}>
      {endsPlacement && <p>{t("placement.left")}</p>}
      {ways.map((first, index) => {
        const way = { ...first, preview: previews[index] ?? first.preview };
        const { preview } = way;
        const notes = preview?.refusal
          ? [refusalText(preview.refusal)]
          : [
              preview?.fails && t("composer.fails"),
              coverWarning(preview),
              ...(preview ? moveNotes(preview) : []),
              passengersText(way),
            ];
        return (
          <button
            key={way.id}
            type="button"
            class="tile"
            disabled={isBusy() || !!preview?.refusal}
            onClick={() => pick(way)}
          >
            <b class="name">
              {meansName(way, "move")}
              {!preview?.refusal && ` · ${t("tokens.or_free", { count: priceOf(way) })}`}
            </b>
            <small>{notes.filter(Boolean).join(" ")}</small>
          </button>
        );
      })}
    </Dialog>
  );
}
