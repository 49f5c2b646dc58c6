import { combatant } from "../../../connection/current";
import { Segments } from "../../../ui/quantities";
import { forecastLoss } from "./sight";

/** What the team's drafts would take is hatched. A vigour that is a secret has no bar. */
export function Vigour({ id }: { id: string }) {
  const { vigour = null, max_vigour: most = null } = combatant(id) ?? {};
  const losing = forecastLoss(id);
  return vigour === null ? null : <Segments count={vigour - losing} of={most} losing={losing} />;
}
