import { combatant, isExtra, isGm, send } from "../../connection/current";
import { t } from "../../i18n";
import { Choice, type Option } from "../../ui/controls";
import { Rescue } from "./scenery/Rescue";

type Markable = "airborne" | "in_cover" | "rescued";

/** A rescue has a price, so only the GM is offered its mark. A player is led to the objective instead. */
export function Marks({ id }: { id: string }) {
  const marks = (combatant(id)?.marks ?? []) as Markable[];
  const markable: Markable[] = isExtra(id) && isGm() ? ["rescued", "airborne", "in_cover"] : ["airborne", "in_cover"];
  const options = markable.map((mark): Option<Markable> => [mark, t(`mark.${mark}`)]);
  return (
    <>
      {isExtra(id) && !isGm() && <Rescue id={id} />}
      <Choice
        several
        label={t("marks")}
        options={options}
        chosen={marks}
        onPick={(mark) => send({ type: "mark", combatant: id, [mark]: !marks.includes(mark) })}
      />
    </>
  );
}
