import { Crosshair, Hourglass, Megaphone, SkipForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { combatant, fight, view } from "../../../connection/current";
import type { CallView, DraftStep } from "../../../protocol";
import { closeDialog } from "../../../ui/dialogs";
import { Face } from "../../../ui/Emblem";
import { nameOf } from "../../../ui/names";
import { intent } from "../composer/draft";
import { likelyTargets } from "../composer/Targets";
import { stepsOf } from "../drafting/steps";
import { choice } from "../drafting/telling";
import { focusedHero } from "../focus";
import "./buttons.css";
import { sendCall } from "./sending";
import { pointedName, say, type Pointed } from "./words";

const ICONS = { focus: Crosshair, waiting: Hourglass };
const POINTING = ["focus", "waiting"] as const;

const isFoeOf = (actor: string, id?: string) =>
  !!combatant(id) && !combatant(id)?.out && combatant(id)?.side !== combatant(actor)?.side;

function aimOf(step: DraftStep | undefined): Pointed {
  if (step?.type === "work_on") return { objective: step.objective };
  return step?.type === "attack" ? { target: step.target } : {};
}

/** A call points at what its caller is choosing, or else has drafted, or else at the nearest foe. */
function pointedBy(actor: string): Pointed | undefined {
  const candidates: Pointed[] = [
    aimOf(view().offers[actor]?.act ? choice.value : undefined),
    ...(intent.value?.targets ?? []).map((target) => ({ target })),
    ...stepsOf(actor).map(aimOf).reverse(),
    { target: likelyTargets(actor, true)[0] },
  ];
  return candidates.find(({ target, objective = "" }) => fight().objectives[objective] ?? isFoeOf(actor, target));
}

interface ToggleProps extends Pointed {
  actor: string;
  kind: CallView["kind"];
  look: string;
  label: string;
  after?: () => void;
  children: ComponentChildren;
}

/** A tap makes the call, and another takes it back. */
function Toggle({ actor, kind, target, objective, look, label, after, children }: ToggleProps) {
  const isMade = Object.values(view().calls ?? {}).some(
    (call) => call.actor === actor && call.kind === kind && call.target === target && call.objective === objective,
  );
  function toggle() {
    void sendCall({ actor, kind, target, objective, withdraw: isMade });
    after?.();
  }
  return (
    <button type="button" class={look} aria-label={label} title={label} aria-pressed={isMade} onClick={toggle}>
      {children}
    </button>
  );
}

export function CallButtons({ actor }: { actor: string }) {
  const pointed = pointedBy(actor);
  const made = Object.values(view().calls ?? {}).filter((call) => call.actor === actor);
  const protectors = made.flatMap(({ promised = [], unable }) => promised.filter((id) => !unable?.[id]));
  const tied = made.find(({ kind }) => kind === "you_first")?.target ?? view().can_call?.[actor]?.tied[0];
  const cover = [say("cover_me"), ...protectors.map((id) => say("will_cover", { name: nameOf(id) }))].join(" ");
  return (
    <div class="call-buttons" data-tells role="group" aria-label={say("calls")}>
      <Toggle actor={actor} kind="cover_me" look="call-button is-cover" label={cover}>
        <span class="call-button__icons">
          {protectors.length === 0 && <Megaphone aria-hidden />}
          {/* The button has room for two pictures, so a second face takes the shield's place. */}
          {protectors.length === 1 && <i class="shield" />}
          {protectors.slice(0, 2).map((id) => (
            <Face key={id} id={id} />
          ))}
        </span>
        <span class="call-button__name">{say("cover_me")}</span>
      </Toggle>
      {pointed &&
        POINTING.map((kind) => {
          const [Icon, name] = [ICONS[kind], pointedName(pointed)];
          const label = `${say(`${kind}.short`)} · ${name}`;
          return (
            <Toggle key={kind} {...{ actor, kind, label }} {...pointed} look={`call-button is-${kind}`}>
              <span class="call-button__icons">
                <Icon aria-hidden />
                {pointed.target && <Face id={pointed.target} />}
              </span>
              <span class="call-button__name">{say(`${kind}.short`)}</span> <small>{name}</small>
            </Toggle>
          );
        })}
      {tied && (
        <Toggle
          actor={actor}
          kind="you_first"
          target={tied}
          look="call-button"
          label={`${say("you_first.short")} ${nameOf(tied)}`}
        >
          <span class="call-button__icons">
            <SkipForward aria-hidden />
            <Face id={tied} />
          </span>
          <span class="call-button__name">{say("you_first.short")}</span> <small>{nameOf(tied)}</small>
        </Toggle>
      )}
    </div>
  );
}

/** These are on anyone's card, so that a call can name whoever was tapped. */
export function PointAt({ id }: { id: string }) {
  const actor = focusedHero() ?? "";
  const offer = view().can_call?.[actor];
  const shared = { actor, target: id, look: "button call-on-card", after: closeDialog };
  if (offer?.tied.includes(id))
    return (
      <Toggle {...shared} kind="you_first" label={say("you_first")}>
        <SkipForward size={18} aria-hidden /> {say("you_first")}
      </Toggle>
    );
  if (!offer || !isFoeOf(actor, id)) return null;
  return (
    <div class="row" role="group" aria-label={say("calls")}>
      {POINTING.map((kind) => {
        const Icon = ICONS[kind];
        return (
          <Toggle key={kind} {...shared} kind={kind} label={say(kind)}>
            <Icon size={18} aria-hidden /> {say(kind)}
          </Toggle>
        );
      })}
    </div>
  );
}
