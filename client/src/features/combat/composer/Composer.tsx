import type { ComponentChildren } from "preact";
import { combatant, fight, isGm, isLesson, send } from "../../../connection/current";
import { t } from "../../../i18n";
import type { PricedCommand } from "../../../protocol";
import { Fold } from "../../../ui/controls";
import { spendStress } from "../../characters/stress";
import { dropUnsent } from "../drafting/steps";
import { choice, Telling } from "../drafting/telling";
import { NextActionRuling } from "../gm/lazyRulings";
import { Controls } from "./Controls";
import { blankDraft, contextOf, drafts, dropDraft, lastAttack, setDraft, turnKey } from "./draft";
import { draftToResume, isStillToDo } from "./resuming";

/** This composes an action that is done now. Once a player has touched it, their team sees what they are choosing. */
export function Composer({
  actor,
  prompt,
  children,
}: {
  actor: string;
  prompt?: string;
  children?: ComponentChildren;
}) {
  const context = contextOf(actor, prompt);
  const { key, offer } = context;
  const leader = offer.led_by ?? actor;
  const stored = drafts.value[key];
  const kept = stored && isStillToDo(stored, context) ? stored : undefined;
  const isTold = !!kept && !!offer.act && !isGm() && !isLesson();
  async function commit(command: PricedCommand) {
    if (isTold) dropUnsent(leader);
    if ("determination" in command && command.determination) return spendStress(actor, command);
    const resumed = draftToResume(command, context);
    if (!(await send(command))) return;
    if (command.type === "attack") lastAttack.value = { character: combatant(actor)?.character ?? "", command };
    const objective = command.type === "move" && kept?.texts.objective;
    if (objective) setDraft(key, { ...blankDraft("work_on"), texts: { objective } });
    else dropDraft(key);
    // A tied combatant's first move starts a new turn, whose key is another.
    if (resumed) setDraft(turnKey(actor, fight().turn), resumed);
  }
  return (
    <div class="composer">
      <Controls
        context={context}
        kept={kept}
        onChange={(draft, change) => setDraft(key, { ...draft, ...change, sent: undefined })}
        onChoice={isTold ? (chosen) => (choice.value = chosen) : undefined}
        onCommit={commit}
      />
      {isTold && <Telling leader={leader} />}
      {children}
      {isGm() && (
        <Fold title={t("ruling.next")}>
          <NextActionRuling id={actor} />
        </Fold>
      )}
    </div>
  );
}
