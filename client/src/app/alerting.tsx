import { useEffect } from "preact/hooks";
import { isGm, isMineToDecide, isOwnAsGm, playsCharacter, session, urgentView, view } from "../connection/current";
import { Bubbles, protectorPrompt } from "../features/combat/calls/lazy";
import { isDueToGoFirst } from "../features/combat/drafting/turns";
import { useSpentTurnsEnded } from "../features/combat/spentTurns";
import { actionTitle, theftTitle } from "../features/combat/words";
import { usePointing } from "../features/tableMap/pointing";
import { t } from "../i18n";
import { useSecondsUntil } from "../ui/clock";
import { hasDialog } from "../ui/dialogs";
import { nameOf } from "../ui/names";
import { showStage, tab } from "../ui/tabs";
import { notify } from "../ui/toasts";
import { alerts, ring } from "./alerts";
import { useAwakeScreen } from "./useAwakeScreen";

/**
 * A need is whatever the table needs from this seat now: an answer to a prompt, a challenge or a proposal, or a turn,
 * even one that a draft means to take from a tie. A turn is `held` while an action in it waits for someone else's answer.
 */
export function currentNeed(): { id: string; text: string; urgent: boolean; held?: boolean } | undefined {
  const { prompts, encounter, you } = urgentView();
  const top = encounter?.stack.at(-1);
  const prompt = prompts.find(({ blocks, actor }) => blocks && isMineToDecide(actor));
  if (prompt)
    return {
      id: prompt.id,
      text:
        prompt.kind === "theft"
          ? theftTitle(prompt)
          : top?.frame === "action"
            ? actionTitle(top)
            : t("need.answer", { name: nameOf(prompt.actor) }),
      urgent: true,
    };
  for (const [id, challenge] of Object.entries(view().campaign.challenges))
    for (const { character, name, answered, proposal, declined } of challenge.contenders) {
      if (proposal && isGm()) return { id: proposal.id, text: t("challenge.proposal", { name }), urgent: true };
      if (character && !answered && !proposal && playsCharacter(character))
        return { id: declined ? `${id} again` : id, text: challenge.name ?? t("challenge"), urgent: true };
    }
  const first = Object.keys(view().offers).find(isDueToGoFirst);
  if (first && encounter?.active && !isMineToDecide(encounter.active))
    return { id: `${encounter.turn} ${first}`, text: t("turn.take", { name: nameOf(first) }), urgent: false };
  if (!you.seat || !encounter?.active || !encounter.turn || !isMineToDecide(encounter.active)) return undefined;
  const text = t("turn.yours", { name: nameOf(encounter.active) });
  return { id: encounter.turn, text, urgent: false, held: top?.frame === "action" };
}

const rung = new Set<string>();

/**
 * The device alerts its owner once for each turn or question, and once more when the turn timer runs out. A protector
 * is alerted in a way of their own, and is not taken away from what they are doing unless the table waits for them.
 */
export function Alerting() {
  const need = currentNeed();
  const { table, encounter } = view();
  const top = encounter?.stack.at(-1);
  const started = need && top?.frame === "turn" && top.started;
  const overdue = useSecondsUntil(started ? started + (table.settings.turn_timer_seconds ?? 0) : null) === 0;
  usePointing();
  useSpentTurnsEnded();
  useAwakeScreen(!!encounter);

  const protector = protectorPrompt();
  const isProtecting = protector && top?.frame === "action" && (!need?.urgent || need.id === protector.id);
  const stepIn = isProtecting && t("need.step_in", { action: actionTitle(top) });
  const alert = stepIn ? `🛡 ${stepIn}` : need && !need.held && `▶ ${need.text}`;
  const title = (alerts.value.title && alert) || `${table.name} · Energy Table`;
  useEffect(() => {
    document.title = title;
    return () => void (document.title = "Energy Table");
  }, [title]);

  useEffect(() => {
    if (!isProtecting || session().asPlayer || rung.has(protector.id)) return;
    rung.add(protector.id);
    if (!isOwnAsGm(session().entries.peek().at(-1))) ring("protector");
  }, [isProtecting && protector.id]);

  useEffect(() => {
    if (!need || session().asPlayer || rung.has(need.id + overdue)) return;
    rung.add(need.id + overdue);
    if (overdue || !(rung.has(need.id) || isOwnAsGm(session().entries.peek().at(-1)))) ring();
    if (hasDialog()) notify(need.text);
    if (document.activeElement?.matches("input, select, textarea")) return;
    if (need.urgent) tab.value = "play";
    showStage();
  }, [need?.id, overdue]);

  return (
    <>
      <div class="visually-hidden" aria-live="assertive">
        {stepIn || need?.text}
      </div>
      <Bubbles onNew={() => ring("call")} />
    </>
  );
}
