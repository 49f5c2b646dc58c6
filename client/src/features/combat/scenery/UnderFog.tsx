import { CloudFog } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { fight, isExtra } from "../../../connection/current";
import { someOf } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { uncoverAround } from "../gm/uncovering";
import { AllUnderFog } from "./AllUnderFog";
import "./scenery.css";
import { say } from "./words";

/** The GM sees through the fog, and so could miss that someone whom the players were facing has stepped under it. */
export function UnderFog() {
  const [leftSo, setLeftSo] = useState<string[]>([]);
  const lost = Object.entries(fight().combatants).flatMap(([id, { lost_from_sight: isLost, out }]) =>
    isLost && !out && !isExtra(id) ? id : [],
  );
  // Whoever comes back into sight is told of again the next time.
  useEffect(() => setLeftSo((ids) => ids.filter((id) => lost.includes(id))), [lost.join()]);
  const untold = lost.filter((id) => !leftSo.includes(id));
  if (!untold.length) return fight().round === 1 && !lost.length ? <AllUnderFog /> : null;
  return (
    <section class="cue-reminder" role="status">
      <CloudFog size={20} aria-hidden />
      <p>{say("lost_from_sight", { names: someOf(untold.map((id) => nameOf(id))) })}</p>
      <Button onClick={() => untold.forEach(uncoverAround)}>{say("objective.uncover")}</Button>
      <Button look="quiet" onClick={() => setLeftSo(lost)}>
        {say("lost_from_sight.leave")}
      </Button>
    </section>
  );
}
