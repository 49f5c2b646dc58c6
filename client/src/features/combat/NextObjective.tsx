import { fight } from "../../connection/current";
import { blankDraft, chosenObjective, contextOf, setDraft } from "./composer/draft";
import { verbsOf } from "./composer/Verbs";
import { actingFor } from "./focus";
import { Countdown } from "./Scenery";
import { openObjectives } from "./scenery/urgency";

/** A phone's turn has room for one objective: the one that is chosen, or else the most pressing. A tap opens it. */
export function NextObjective() {
  const open = openObjectives();
  const [id, next] = open.find(([each]) => each === chosenObjective.value) ?? open[0] ?? [];
  if (!next) return null;
  const { key, offer } = contextOf(actingFor(fight().active ?? ""));
  return (
    <button
      type="button"
      class="next-objective"
      disabled={!verbsOf(offer).includes("work_on")}
      onClick={() => setDraft(key, { ...blankDraft("work_on"), texts: { objective: id } })}
    >
      <span class="next-objective__name">{next.name}</span>{" "}
      {next.rounds_left ? (
        <Countdown count={next.rounds_left} />
      ) : (
        <b class="countdown">
          {next.progress}/{next.needed}
        </b>
      )}
    </button>
  );
}
