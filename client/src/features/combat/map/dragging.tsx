import { useEffect, useRef, useState } from "preact/hooks";
import { combatant, fight, isGm, send, session, view } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { Refusal } from "../../../protocol";
import { openDialog } from "../../../ui/dialogs";
import { nameOf } from "../../../ui/names";
import { tab } from "../../../ui/tabs";
import { showRefusal } from "../../../ui/toasts";
import { metresBetween } from "../../../widgets/map/geometry";
import type { Drag, DragProps } from "../../../widgets/map/scene";
import { Caption } from "../../../widgets/map/shapes";
import { blankDraft, contextOf, setDraft, type Draft } from "../composer/draft";
import { coverWarning } from "../composer/notes";
import { likelyTargets } from "../composer/Targets";
import { draftByDragging } from "../drafting/edits";
import { drafter } from "../drafting/turns";
import { actAs } from "../focus";
import { openObjectives } from "../scenery/urgency";
import { canPlace } from "./placement";
import { passengersText, WayDialog } from "./WayDialog";
import { needsAChoice, openWays, priceOf, take, waysTo, type Way } from "./ways";

const CAPTION_EVERY_MS = 120;

/** If no way is open, the refusal is that of a movement power, which goes furthest, or else that of a walk. */
async function priced(drag: Drag): Promise<{ open: Way[]; refusal?: Refusal; endsPlacement: boolean }> {
  const ways = waysTo(drag);
  const answers = await Promise.all(ways.map(({ command }) => session().answers.ask({ command })));
  const tried = ways.map((way, index) => ({ ...way, preview: answers[index]?.preview }));
  const open = openWays(tried);
  const telling = tried.find(({ power }) => power?.category === "mov") ?? tried.at(-1);
  const endsPlacement = ways[0]?.command.type === "place" && open[0]?.command.type !== "place";
  return { open, refusal: open.length ? undefined : telling?.preview?.refusal, endsPlacement };
}

const isPlacedByTheGm = ({ id, free, onto }: Drag) => free || (isGm() && canPlace(id) && !onto);
/** Outside its turn a hero is dragged to be placed, and cannot attack then, or else to draft a step. */
const isDrafted = (id: string) => drafter() === id && !canPlace(id);

/** Those whom an objective rescues often stand on it, so only a foe comes before it. */
function objectiveOf({ id, onto, marker }: Drag): string | undefined {
  if (!marker || !isDrafted(id) || (onto && likelyTargets(id, true).includes(onto))) return undefined;
  return openObjectives().some(([open]) => open === marker) ? marker : undefined;
}

const targetOf = ({ id, onto }: Drag) => (view().offers[id]?.act || isDrafted(id) ? onto : undefined);

function draftedBy(drag: Drag): Draft {
  const [objective, target] = [objectiveOf(drag), targetOf(drag)];
  if (objective) return { ...blankDraft("work_on"), texts: { objective } };
  return target ? { ...blankDraft("attack"), targets: [target] } : { ...blankDraft("move"), point: drag.to };
}

/**
 * The caption says what dropping the pawn here would do and cost. It follows a moving pawn a few times a second and
 * one answer at a time, because new words on every move would flood the server and make each frame lay the page out.
 */
function useDragCaption(live: Drag | null): { text: string; refused: boolean } {
  const [seen, setSeen] = useState<{ drag: Drag; answer?: Awaited<ReturnType<typeof priced>> }>();
  const latest = useRef(live);
  latest.current = live;
  const isFollowing = useRef(false);
  async function follow() {
    isFollowing.current = true;
    for (let drag, last; (drag = latest.current) && drag !== last; last = drag) {
      const pause = new Promise((done) => setTimeout(done, CAPTION_EVERY_MS));
      const answer = isPlacedByTheGm(drag) || targetOf(drag) ? undefined : await priced(drag);
      if (latest.current?.id === drag.id) setSeen({ drag, answer });
      await pause;
    }
    isFollowing.current = false;
  }
  useEffect(() => {
    if (!live) setSeen(undefined);
    else if (!isFollowing.current) void follow();
  }, [live]);

  const { drag = live, answer } = seen ?? {};
  const pricing = !!drag && !isPlacedByTheGm(drag);
  const objective = fight().objectives[(drag && objectiveOf(drag)) ?? ""];
  if (objective) return { text: objective.name, refused: false };
  const target = drag && targetOf(drag);
  if (target) return { text: `${t("verb.attack")} ${nameOf(target)}`, refused: false };
  if (answer?.refusal) return { text: refusalText(answer.refusal), refused: true };
  const best = answer?.open[0];
  if (best?.preview?.fails) return { text: t("composer.fails"), refused: true };
  const metres = t("metres", { metres: metresBetween(combatant(drag?.id)?.at, drag?.to) ?? 0 });
  const isFree = !pricing || best?.command.type === "place";
  const parts = isFree
    ? [t("placement.free")]
    : best && [
        best.id === "step" ? t("means.step") : t("tokens.or_free", { count: priceOf(best) }),
        listed(best.preview?.crossing ?? []),
        passengersText(best),
      ];
  return { text: [metres, ...(parts ?? []), coverWarning(best?.preview)].filter(Boolean).join(" · "), refused: false };
}

export function DragCaption({ drag: { value: drag }, camera }: DragProps) {
  const { text, refused } = useDragCaption(drag);
  return (
    drag && (
      <Caption at={drag.to} camera={camera} look={refused ? "is-raised is-refused" : "is-raised"}>
        {text}
      </Caption>
    )
  );
}

/** A pawn dropped on someone opens a draft of an attack or a charge. A pawn dropped anywhere else goes there. */
export async function drop(drag: Drag): Promise<void> {
  if (drag.group) return void (await send({ type: "shift", combatants: drag.group.ids, by: drag.group.by }));
  if (isPlacedByTheGm(drag)) return void (await send({ type: "adjust", combatant: drag.id, at: drag.to }));
  if (isDrafted(drag.id)) return draftByDragging(drag.id, draftedBy(drag));
  const target = targetOf(drag);
  if (target) {
    const charge = (metresBetween(combatant(drag.id)?.at, combatant(target)?.at) ?? 0) > (fight().map?.reach ?? 0);
    actAs(drag.id);
    setDraft(contextOf(drag.id).key, { ...blankDraft("attack"), targets: [target], charge });
    tab.value = "play";
    return;
  }
  const { open, refusal, endsPlacement } = await priced(drag);
  if (refusal) showRefusal(refusal);
  else if (needsAChoice(open) || (endsPlacement && open.length))
    openDialog(<WayDialog drag={drag} ways={open} endsPlacement={endsPlacement} />);
  else if (open[0]) await take(open[0], drag.id);
}
