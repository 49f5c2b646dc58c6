import { characterOf, combatant, fight } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { closeDialogs } from "../../../ui/dialogs";
import { showStage } from "../../../ui/tabs";
import { blankDraft, contextOf, setDraft } from "../composer/draft";
import { verbsOf } from "../composer/Verbs";
import { actingFor } from "../focus";
import { openObjectives } from "./urgency";
import { say } from "./words";

/** This tells a player how a bystander or an object is rescued, and in their turn opens the objective that does it. */
export function Rescue({ id }: { id: string }) {
  const { out, marks } = combatant(id) ?? {};
  const saving = openObjectives().filter(([, { saves }]) => saves?.includes(id));
  if (out || marks?.includes("rescued")) return null;
  if (!saving.length) return characterOf(id)?.kind === "bystander" ? <p>{say("rescue.by_gm")}</p> : null;
  const { key, offer } = contextOf(actingFor(fight().active ?? ""));
  const mayWork = !!offer.act && verbsOf(offer).includes("work_on");
  function open(objective: string) {
    setDraft(key, { ...blankDraft("work_on"), texts: { objective } });
    closeDialogs();
    showStage();
  }
  return (
    <div class="field">
      <span class="label">{say(mayWork ? "rescue.now" : "rescue.in_turn")}</span>
      {saving.map(([objective, { name, progress, needed }]) => {
        const text = `${name} · ${t("objective.of", { progress, needed })}`;
        return mayWork ? (
          <Button key={objective} look="primary" onClick={() => open(objective)}>
            {text}
          </Button>
        ) : (
          <b key={objective}>{text}</b>
        );
      })}
    </div>
  );
}
