import { ChevronUp, Hand, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fight, isBusy, isMine, send, session, view } from "../../../connection/current";
import { t } from "../../../i18n";
import type { CallView, PromptView } from "../../../protocol";
import { Button, classes, IconButton } from "../../../ui/controls";
import { closeDialogs, isDialogOpen, overDialogTitle } from "../../../ui/dialogs";
import { seatDraft } from "../../../ui/editing/drafts";
import { nameOf } from "../../../ui/names";
import { isWide } from "../../../ui/screen";
import { tab } from "../../../ui/tabs";
import { GraceBar } from "../card/Awaiting";
import { focusedHero } from "../focus";
import { actionTitle } from "../words";
import { Accept } from "./Accept";
import "./bubbles.css";
import { useSpot } from "./placing";
import { callDetail, say } from "./words";

const OVER_THE_ORDER_MS = 15_000;
const MOST_REMEMBERED = 30;

const putAway = seatDraft<string[]>("calls put away", []);
const rung = new Set<string>();

/** A piece of news is a teammate's call that asks this seat, or a `protector`'s promise to one of its own. */
interface News {
  key: string;
  id: string;
  call: CallView;
  protector?: string;
}

/** The latest comes first. */
function news(): News[] {
  return Object.entries(view().calls ?? {})
    .sort(([, a], [, b]) => b.time - a.time)
    .flatMap(([id, call]): News[] => {
      const key = `${id} ${call.time}`;
      if (!isMine(call.actor)) return call.asks ? [{ key, id, call }] : [];
      const protectors = call.promised?.filter((each) => !isMine(each)) ?? [];
      return protectors.map((protector) => ({ key: `${key} ${protector}`, id, call, protector }));
    });
}

/** What was there when the page opened makes no sound. A promise has no time of its own, so the first view is noted. */
function useRinging(all: News[], onNew: () => void): void {
  const isFirst = useRef(true);
  useEffect(() => {
    const unheard = all.filter(({ key }) => !rung.has(key));
    for (const { key } of unheard) rung.add(key);
    if (unheard.some(({ call, protector }) => (protector ? !isFirst.current : call.time > session().openedAt))) onNew();
    isFirst.current = false;
  }, [all.map(({ key }) => key).join()]);
}

/** The action's card may be in another tab, or scrolled away. */
function useIsCardInSight(prompt: string | undefined): boolean {
  const [hiddenFor, setHiddenFor] = useState<string>();
  // The button moves up the card once another of this seat's combatants holds the action.
  const waitedFor = view().prompts.filter(({ actor, blocks }) => blocks && isMine(actor)).length;
  useEffect(() => {
    const button = prompt && document.querySelector(".stage [aria-keyshortcuts=h]");
    if (!button) return;
    const note = (seen: IntersectionObserverEntry[]) => setHiddenFor(seen.at(-1)?.isIntersecting ? undefined : prompt);
    const observer = new IntersectionObserver(note, { threshold: 0.9 });
    observer.observe(button);
    return () => observer.disconnect();
  }, [prompt, waitedFor, isWide.value]);
  return !isDialogOpen() && hiddenFor !== prompt;
}

/** One bubble shows at a time, wherever the player is: the chance to step in, or else the latest call. */
export function Bubbles({ protector, onNew }: { protector?: PromptView; onNew: () => void }) {
  const all = news();
  useRinging(all, onNew);
  const optional = protector?.blocks ? undefined : protector;
  const isCardInSight = useIsCardInSight(optional?.id);
  const latest = all.find(({ key }) => !putAway.value.includes(key));
  if (optional && !isCardInSight)
    return (
      <Placed key={optional.id} speaker={optional.about.target}>
        <StepIn prompt={optional} />
      </Placed>
    );
  return latest ? (
    <Placed key={latest.key} speaker={latest.protector ?? latest.call.actor}>
      <Shout news={latest} />
    </Placed>
  ) : null;
}

/** A dialog makes the rest of the page inert, so the bubble then moves into it. */
function Placed({ speaker, children }: { speaker?: string | null; children: VNode }) {
  const inDialog = isDialogOpen();
  useLayoutEffect(() => {
    overDialogTitle.value = inDialog ? <aside class="card bubble is-strip">{children}</aside> : null;
    return () => void (overDialogTitle.value = null);
  }, [inDialog, children]);
  return inDialog ? null : <OnPage speaker={speaker}>{children}</OnPage>;
}

function OnPage({ speaker, children }: { speaker?: string | null; children: ComponentChildren }) {
  const bubble = useRef<HTMLElement>(null);
  const { box, tail, isStrip } = useSpot(bubble, speaker);
  const style = Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`]));
  return (
    <aside ref={bubble} class={classes("card bubble is-fixed", isStrip && "is-strip")} style={style}>
      {tail && (
        <svg class="bubble__tail" aria-hidden>
          <polyline points={tail.join(" ")} />
        </svg>
      )}
      {children}
    </aside>
  );
}

function Shout({ news: { key, id, call, protector } }: { news: News }) {
  const close = () => void (putAway.value = [...putAway.peek().slice(-MOST_REMEMBERED), key]);
  // A strip hides the turn order or the journal, so it leaves by itself, unless it has the focus or the page is out of sight.
  useEffect(() => {
    const hidesNothing = () => isWide.value && !protector && !document.querySelector(".bubble.is-fixed.is-strip");
    const isWanted = () => hidesNothing() || document.hidden || document.activeElement?.closest(".bubble");
    const timer = setInterval(() => isWanted() || close(), OVER_THE_ORDER_MS / (protector ? 3 : 1));
    return () => clearInterval(timer);
  }, [isWide.value]);
  const why = call.unable?.[protector ?? ""];
  const helpers = call.asks ?? [];
  const helper = helpers.find((each) => each === focusedHero()) ?? helpers[0];
  return (
    <>
      <p class="call__words" role="alert">
        {why ? (
          <strong>{say("unable.listed", { name: nameOf(protector), why })}</strong>
        ) : (
          <>
            <q>{say(protector ? "promise" : call.kind)}</q>{" "}
            <span>{protector ? say("will_cover", { name: nameOf(protector) }) : callDetail(call)}</span>
          </>
        )}
      </p>
      {helper && !protector && <Accept id={id} call={call} helper={helper} closer={() => close} />}
      <IconButton icon={isDialogOpen() ? ChevronUp : X} label={say("put_away")} onClick={close} />
    </>
  );
}

function StepIn({ prompt: { actor, can = [] } }: { prompt: PromptView }) {
  const top = fight().stack.at(-1);
  if (top?.frame !== "action") return null;
  async function hold(action: string) {
    if (!(await send({ type: "hold", actor, action }))) return;
    closeDialogs();
    tab.value = "play";
  }
  return (
    <>
      <p class="call__words" role="alert">
        <b>{actionTitle(top)}</b> <span>{can.map((each) => t(`can.${each}`)).join(" · ")}</span>
      </p>
      <Button look="primary" icon={Hand} shortcut="h" disabled={isBusy()} onClick={() => hold(top.id)}>
        {t("card.hold")}
      </Button>
      <GraceBar />
    </>
  );
}
