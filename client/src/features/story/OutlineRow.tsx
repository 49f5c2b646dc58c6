import { signal } from "@preact/signals";
import { ArrowDown, ArrowUp, Check, Clapperboard, Eye, Pencil, Play, Swords, Target, Trash2, X } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBusy, selected, send, view } from "../../connection/current";
import { someOf } from "../../i18n";
import type { ItemView } from "../../protocol";
import { Button, classes, IconButton } from "../../ui/controls";
import { Verbatim } from "../../ui/Verbatim";
import { editItem } from "./editors";
import { followsADefeat, nameOfItem, openChallenge, picked, rows, sceneAbove } from "./rows";
import { play, start, wayToPlay } from "./playing";
import { deleteItem } from "./removing";
import { destination } from "./sequence";
import { say, termsOf } from "./words";

export const ICONS = { scene: Clapperboard, challenge: Target, encounter: Swords };

/** These are further buttons for a prepared encounter. */
export type PlanTools = FunctionComponent<{ plan: string }>;

const dragged = signal<{ id: string; from: number; over?: number } | null>(null);

/** The item takes the place of the one at `to`. */
function move(item: string, from: number, to: number) {
  if (from !== to) void send({ type: "move_item", item, before: rows()[destination(rows(), from, to)]?.[0] });
}

function statusOf(id: string, item: ItemView, onStage: boolean): string[] {
  const { kind, played, passed = [], failed = [], outcome } = item;
  if (kind === "scene") {
    const other = item.alternative && !played && sceneAbove(id);
    return other ? [say("alternative.of", { name: other })] : [say(kind), ...(onStage ? [say("on_stage")] : [])];
  }
  if (kind === "challenge") {
    if (passed.length) return [say("passed", { names: someOf(passed), count: passed.length })];
    if (openChallenge(id)) return [say(kind), say("asked")];
    return failed.length ? [say("failed", { names: someOf(failed), count: failed.length })] : [termsOf(item)];
  }
  if (played) return [say(kind), say(outcome ?? "played")];
  const count = view().campaign.plans[item.plan ?? ""]?.foes;
  return [say(kind), ...(count ? [say("foes", { count })] : [])];
}

const isLost = ({ passed = [], failed = [], outcome }: ItemView) =>
  outcome === "defeat" || (failed.length > 0 && !passed.length);

interface Props {
  id: string;
  item: ItemView;
  place: number;
  inHand: boolean;
  /** It is in hand together with its alternatives. */
  isChoice: boolean;
  onStage: boolean;
  inScene: boolean;
  /** An alternative to it has been played. */
  isLeft: boolean;
  planTools?: PlanTools;
}

/** A tap on the name only opens the item for the GM. The button at the end of the row plays it. */
export function OutlineRow({ id, item, place, inHand, isChoice, onStage, inScene, isLeft, planTools: Tools }: Props) {
  const [Icon, name] = [ICONS[item.kind], nameOfItem(item)];
  const isOpen = selected(`picked ${id}`, () => picked.value === id);
  const hasPlan = !!item.plan && item.plan in view().campaign.plans;
  const canPlay = !onStage && (!(item.played ?? isLeft) || isOpen) && (hasPlan || !item.plan) && !openChallenge(id);
  const [way, Mark] = [wayToPlay(item), isLost(item) ? X : Check];
  const tools =
    way === "exploration" ? (
      <Button disabled={isBusy()} onClick={() => start(item)}>
        {say("play.unexplored")}
      </Button>
    ) : (
      hasPlan && Tools && <Tools plan={item.plan ?? ""} />
    );
  const drag = dragged.value;
  const title = useRef<HTMLButtonElement>(null);
  // A browser takes the focus from an element that is moved.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused instanceof HTMLElement && title.current?.parentElement?.contains(focused)) focused.focus();
  }, [place]);
  function onPlay() {
    title.current?.focus();
    if (!isBusy()) play(id, item);
  }
  return (
    <li
      class={classes(
        `outline__item is-${item.kind}`,
        inScene && "is-in-scene",
        inHand && "is-in-hand",
        isOpen && "is-open",
        isLeft && "is-left",
        onStage && "is-on-stage",
        item.played && "is-played",
        isLost(item) && "is-lost",
        drag?.over === place && drag.from !== place && (drag.from < place ? "takes-below" : "takes-above"),
      )}
      data-arrows
      aria-current={inHand}
      draggable
      onDragStart={(event) => {
        event.dataTransfer?.setData("text/plain", name);
        dragged.value = { id, from: place };
      }}
      onDragEnter={() => drag && (dragged.value = { ...drag, over: place })}
      onDrop={() => drag && move(drag.id, drag.from, place)}
      onDragEnd={() => (dragged.value = null)}
    >
      <button
        ref={title}
        type="button"
        class="outline__name"
        aria-expanded={isOpen}
        onClick={() => (picked.value = isOpen ? null : id)}
      >
        <Icon size={18} aria-hidden />
        <b class="name">
          <Verbatim text={name} />
        </b>
        <small>{isChoice ? say("alternative.choice") : statusOf(id, item, onStage).join(" · ")}</small>
      </button>
      {canPlay ? (
        <button
          type="button"
          class="outline__play"
          aria-label={say(`play.${way}.named`, { name })}
          title={say(`play.${way}.named`, { name })}
          onClick={onPlay}
        >
          <Play size={15} aria-hidden />
          {inHand && say(`play.${way}`)}
        </button>
      ) : (
        <span class="outline__mark">{onStage ? <Eye size={18} /> : item.played && <Mark size={18} />}</span>
      )}
      {inHand && followsADefeat(id) && <small class="outline__caution">{say("after_defeat")}</small>}
      {!isOpen && inHand && tools && <div class="outline__tools">{tools}</div>}
      {isOpen && (
        <div class="outline__tools" role="group" aria-label={name}>
          <IconButton
            icon={Pencil}
            label={say("edit")}
            disabled={!!item.plan && !hasPlan}
            onClick={() => editItem(id)}
          />
          <IconButton icon={ArrowUp} label={say("move.up")} onClick={() => move(id, place, Math.max(0, place - 1))} />
          <IconButton
            icon={ArrowDown}
            label={say("move.down")}
            onClick={() => move(id, place, Math.min(rows().length - 1, place + 1))}
          />
          <IconButton icon={Trash2} label={say("delete")} onClick={() => deleteItem([id, item])} />
          {tools}
        </div>
      )}
    </li>
  );
}
