import { Check, Plus } from "lucide-preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { combatant, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { MAX_DRAFT_STEPS, type Ahead, type DraftStep, type Offer } from "../../../protocol";
import { Choice, classes } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { isWide } from "../../../ui/screen";
import { tab } from "../../../ui/tabs";
import { Controls } from "../composer/Controls";
import type { Draft, DraftContext, OffTurn } from "../composer/draft";
import { GoDetails, type GoProps } from "../composer/GoButton";
import { paceOfDraft, useAhead } from "./asking";
import { keepOpen, rewrite } from "./edits";
import type { OpenStep } from "./openStep";
import { draftOf } from "./reading";
import { isSettled, stepsOf } from "./steps";
import { say } from "./words";

const IsDrafted = createContext(false);

/** It is dashed where the turn's button is solid, and pressing it never plays anything. */
function DraftButton(props: GoProps) {
  const isDrafted = useContext(IsDrafted);
  const Icon = isDrafted ? Check : Plus;
  return (
    <button
      type="button"
      class={classes("draft__go", isDrafted && "is-ready")}
      onClick={() => props.ready && props.onPress()}
    >
      <b>
        <Icon size={18} strokeWidth={3} aria-hidden />
        {isDrafted ? say("ready", { verb: props.verb }) : say("prepare", { title: props.title })}
      </b>
      <GoDetails {...props} />
    </button>
  );
}

/** The usual controls edit the open step, which is sent as soon as each change has been priced. */
export function StepComposer({ leader, open, isPaused }: { leader: string; open: OpenStep; isPaused: boolean }) {
  const { index, step, isUnsent } = open;
  const steps = stepsOf(leader);
  const place = { actor: leader, before: steps.slice(0, index), after: steps.slice(index + 1) };
  // A step that is made on a phone's map must be priced to be sent, though the card is on another tab.
  const pace = paceOfDraft(leader, !isUnsent && (isPaused || (!isWide.value && tab.value !== "play")));
  const { ahead, fresh } = useAhead(place, pace);
  if (!ahead) return <progress aria-label={t("loading")} />;
  const actor = [open.actor, step?.actor].find((id) => id && id in ahead.offers) ?? leader;
  const offer = ahead.offers[actor] ?? {};
  const held = step?.actor === actor ? draftOf(step, view().table.verbs, offer.joiners) : undefined;
  const own = open.draft ?? held;
  // The defaults follow the fight, and a step that has been sent must not seem to follow them.
  const kept = own && held && !isUnsent ? { ...own, power: held.power, tokens: held.tokens, charge: held.charge } : own;
  const isImpossible = isSettled(leader) && !!view().intentions[leader]?.steps[index]?.refusal;

  const withStep = (made: DraftStep) => [...place.before, made, ...place.after];
  const put = (made: DraftStep) => rewrite(leader, withStep(made), { index: steps.length + Number(!step) });
  const send = (made: DraftStep) => rewrite(leader, withStep(made), { index, actor, step: made, draft: open.draft });
  function edit(shown: Draft, change?: Partial<Draft>) {
    // A new target or place leaves the power to be chosen again, unless the player has picked one.
    const base = change && !("tokens" in change) && own?.verb === shown.verb ? own : shown;
    keepOpen(leader, { index, step, actor, draft: { ...base, ...change }, isUnsent: true });
  }
  const context: DraftContext = {
    actor,
    offer,
    turn: null,
    key: `${leader}/${index}`,
    onMap: !!combatant(actor)?.at,
    at: ahead.at[actor],
    reserve: ahead.reserves[offer.payer ?? actor],
    offTurn: {
      place,
      pace,
      put,
      isPaused,
      mayAim: !isPaused && (!step || !!open.actor),
      isImpossible,
      isNextRound: ahead.next_round,
      others: otherSteps(leader, offer, ahead, put),
    },
  };
  const acting = Object.keys(ahead.offers);
  return (
    <div class="composer">
      {acting.length > 1 && (
        <div class="followers">
          <Choice
            label={t("turn.act_as")}
            options={acting.map((id) => [id, nameOf(id)])}
            chosen={[actor]}
            onPick={(id) => keepOpen(leader, { index, step, actor: id })}
          />
        </div>
      )}
      <IsDrafted.Provider value={!!held && held.verb === kept?.verb && !isImpossible}>
        <Controls
          context={context}
          kept={kept}
          Go={DraftButton}
          onChange={edit}
          onChoice={isUnsent && fresh ? (choice) => choice && send(choice) : undefined}
          onCommit={(command) => send(command as DraftStep)}
        />
      </IsDrafted.Provider>
    </div>
  );
}

function otherSteps(actor: string, { wait }: Offer, ahead: Ahead, put: OffTurn["put"]): OffTurn["others"] {
  const steps = stepsOf(actor);
  const others: OffTurn["others"] = [];
  if (wait)
    others.push({
      name: t("turn.wait"),
      hint: say("wait.hint", { count: wait }),
      pick: () => put({ type: "wait", actor }),
    });
  if (ahead.may_go_first && steps[0]?.type !== "take_turn" && steps.length < MAX_DRAFT_STEPS) {
    const pick = () => rewrite(actor, [{ type: "take_turn", actor }, ...steps]);
    others.push({ name: say("first"), hint: say("first.hint"), pick });
  }
  return others;
}
