import { Check, Pause, Pencil, Timer } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { characterOf, combatant, everyone, fight, isActive, isGm, isMine, takesTurns } from "../../connection/current";
import { t } from "../../i18n";
import { classes } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { openCombatant } from "./CombatantDialog";
import { leastRoundsLeft } from "./scenery/urgency";
import { Status, statusOf, turnStatusOf } from "./Status";
import { forecastLoss, intentionOf } from "./team/sight";
import { Vigour } from "./team/Vigour";

interface Slot {
  id: string;
  count: number;
}

/**
 * Consecutive combatants of the same NPC share one slot, to keep the order short. The slot stands for whichever of them
 * is playing or plays next. Nobody shares if there is `room` for all.
 */
function slots(room = 0): Slot[] {
  const runs: string[][] = [];
  const ids = everyone().filter(takesTurns);
  for (const id of ids) {
    const run = runs.at(-1);
    if (run && ids.length > room && combatant(run[0])?.character === combatant(id)?.character) run.push(id);
    else runs.push([id]);
  }
  const urgency = ["active", "interrupting", "paused", "waiting", "next", "ahead", "newcomer", "acted", "out"];
  return runs.map((run) => ({
    id: run.toSorted((a, b) => urgency.indexOf(turnStatusOf(a)) - urgency.indexOf(turnStatusOf(b)))[0] ?? "",
    count: run.filter((id) => !combatant(id)?.out).length || run.length,
  }));
}

const isPlanning = (id: string) => !!intentionOf(id)?.commands.length && !isActive(id);

const slotClasses = (id: string) =>
  classes(
    `is-${turnStatusOf(id)}`,
    combatant(id)?.side === "npcs" && "is-foe",
    combatant(id)?.visibility === "hidden" && "is-hidden",
    isPlanning(id) && "is-planning",
  );
const slotName = ({ id, count }: Slot) => (count > 1 && !isActive(id) ? characterOf(id)?.name : combatant(id)?.name);

function useActiveInSight() {
  const list = useRef<HTMLOListElement>(null);
  const active = fight().active;
  useEffect(() => {
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (box && item)
      box.scrollTo({ left: item.offsetLeft - box.clientWidth / 3, top: item.offsetTop - box.clientHeight / 2 });
  }, [active]);
  return list;
}

const ROOM_IN_A_ROW = 9;

/** The slots narrow as the fight grows, down to a face each, so that the whole order shows. */
export function OrderRow() {
  const { round, phase } = fight();
  return (
    <div class="lineup">
      <div class="lineup__round">
        <h1>{t("round.n", { round })}</h1>
        <span class="label">{t(`phase.${phase}`)}</span>
      </div>
      <ol ref={useActiveInSight()} aria-label={t("order")}>
        {slots(ROOM_IN_A_ROW).map((slot) => (
          <RowSlot key={slot.id} {...slot} />
        ))}
      </ol>
    </div>
  );
}

function RowSlot({ id, count }: Slot) {
  const { name, vigour = null, out } = combatant(id) ?? {};
  // A tick can stand for "Has acted", so those words ask for no room.
  const letters = Math.max(
    slotName({ id, count })?.length ?? 0,
    turnStatusOf(id) === "acted" ? 0 : statusOf(id).length,
  );
  return (
    <li data-arrows aria-current={isActive(id)} class={classes(out && "has-fallen")} style={{ "--letters": letters }}>
      <button
        type="button"
        title={name}
        class={classes("strip__slot lineup__slot", slotClasses(id))}
        onClick={() => openCombatant(id)}
      >
        <Face id={id} />
        <b class="name">{slotName({ id, count })}</b>
        <Status id={id} />
        {vigour !== null && (count === 1 || isActive(id)) && (
          <span role="img" aria-label={`${t("vigour")} ${vigour}`}>
            <Vigour id={id} />
          </span>
        )}
        {count > 1 && <i>×{count}</i>}
      </button>
    </li>
  );
}

export function OrderStrip() {
  const left = leastRoundsLeft();
  return (
    <div class="strip">
      <div class="strip__when">
        <div class="strip__round">
          <span class="label">{t("round")}</span>
          <b>{fight().round}</b>
        </div>
        {/* Above a countdown, the usual phase would read as its unit. */}
        {fight().phase !== "actions" && <span class="label">{t(`phase.${fight().phase}`)}</span>}
        {left && (
          <b class="strip__countdown" role="timer" aria-label={t("objective.rounds_left", { count: left })}>
            <Timer size={13} aria-hidden />
            {left}
          </b>
        )}
      </div>
      <ol ref={useActiveInSight()} aria-label={t("order")}>
        {slots().map((slot) => (
          <StripSlot key={slot.id} {...slot} />
        ))}
      </ol>
    </div>
  );
}

function StripSlot({ id, count }: Slot) {
  const standing = turnStatusOf(id);
  const { vigour = null, max_vigour: most } = combatant(id) ?? {};
  const badge =
    standing === "waiting" || standing === "paused" ? (
      <Pause size={12} />
    ) : isPlanning(id) ? (
      <Pencil size={10} />
    ) : standing === "acted" ? (
      <Check size={12} />
    ) : (
      count > 1 && `×${count}`
    );
  return (
    <li data-arrows aria-current={isActive(id)}>
      <button
        type="button"
        class={classes("strip__slot", slotClasses(id), isMine(id) && !isGm() && "is-mine")}
        onClick={() => openCombatant(id)}
      >
        <Face id={id} />
        <span>{slotName({ id, count })}</span>
        {vigour !== null && !!most && count === 1 && (
          <span
            class="strip__vigour"
            role="img"
            aria-label={`${t("vigour")} ${vigour}`}
            style={{ "--left": vigour / most, "--kept": (vigour - forecastLoss(id)) / most }}
          />
        )}
        {badge && <i aria-hidden>{badge}</i>}
      </button>
    </li>
  );
}
