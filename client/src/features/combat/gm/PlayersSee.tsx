import { ChevronDown, ScanEye, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { asPlayer } from "../../../connection/asPlayer";
import { characterOf, combatant, fight, isReplay, send } from "../../../connection/current";
import { t } from "../../../i18n";
import type { Visibility } from "../../../protocol";
import { Button, classes } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { nameOf } from "../../../ui/names";
import { VISIBILITY_ICONS } from "../../characters/VisibilityChoice";
import "./playersSee.css";
import { reveal } from "./revealing";

const LEVELS = Object.keys(VISIBILITY_ICONS) as Visibility[];
/** The list has one step more than the levels: revealed, with the sheet open. */
const OPEN = "open";
const isHidden = (id: string) => combatant(id)?.visibility === "hidden";

/** Those of a group who are hidden are listed apart, so that showing the others' numbers does not give them away. */
function groupsOf(npcs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const id of npcs) {
    const key = `${combatant(id)?.character} ${isHidden(id)} ${!combatant(id)?.fogged_as}`;
    groups.set(key, [...(groups.get(key) ?? []), id]);
  }
  return [...groups.values()];
}

/** The GM sets here what the players see of a whole group, or of every NPC in sight. */
export function PlayersSee() {
  const npcs = Object.keys(fight().combatants).filter((id) => characterOf(id)?.kind === "npc");
  if (!npcs.length || isReplay()) return null;
  const inSight = npcs.filter((id) => !isHidden(id));
  return (
    <section class="players-see" aria-label={t("reveal.panel")}>
      <h3>{t("reveal.panel")}</h3>
      <div>
        {groupsOf(npcs).map((ids) => {
          const [first = ""] = ids;
          return (
            <Group
              key={first}
              name={ids.length > 1 ? `${characterOf(first)?.name} ×${ids.length}` : nameOf(first)}
              ids={ids}
            >
              <Face id={first} />
            </Group>
          );
        })}
        {groupsOf(inSight).length > 1 && (
          <Group name={t("reveal.everyone")} ids={inSight}>
            <span class="emblem is-foe">
              <Users aria-hidden />
            </span>
          </Group>
        )}
        <Button look="quiet" icon={ScanEye} onClick={() => (asPlayer.value = true)}>
          {t("menu.as_player")}
        </Button>
      </div>
    </section>
  );
}

function Group({ name, ids, children }: { name: string; ids: string[]; children: ComponentChildren }) {
  const level = LEVELS.find((each) =>
    ids.every((id) => (combatant(id)?.fogged_as ?? combatant(id)?.visibility) === each),
  );
  const isFogged = ids.every((id) => combatant(id)?.fogged_as);
  const Icon = level && VISIBILITY_ICONS[level];
  const shown = level === "revealed" && ids.every((id) => characterOf(id)?.sheet_open) ? OPEN : level;
  async function onChange({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const picked = list.value as Visibility | typeof OPEN;
    // The list follows the table, which may refuse the change.
    list.value = shown ?? "";
    const visibility = picked === OPEN ? "revealed" : picked;
    if (visibility !== level && !(await reveal(visibility, ids))) return;
    if (picked !== OPEN && shown !== OPEN) return;
    for (const character of new Set(ids.flatMap((id) => combatant(id)?.character ?? [])))
      await send({ type: "open_sheet", character, open: picked === OPEN });
  }
  return (
    <div class={classes("players-see__group", level === "hidden" && "is-hidden")}>
      {children}
      <span aria-hidden>
        <b class="name">{name}</b>
        <small>
          {Icon && <Icon size={14} />}
          {t(
            isFogged
              ? "tool.fog"
              : shown === OPEN
                ? "reveal.open.short"
                : level
                  ? `visibility.${level}`
                  : "reveal.mixed",
          )}
        </small>
      </span>
      <ChevronDown size={16} aria-hidden />
      <select aria-label={t("visibility", { name })} value={shown ?? ""} onChange={onChange}>
        {!level && (
          <option value="" disabled>
            {t("reveal.mixed")}
          </option>
        )}
        {LEVELS.map((each) => (
          <option key={each} value={each}>
            {`${t(`visibility.${each}`)} · ${t(`reveal.${each}`)}`}
          </option>
        ))}
        <option value={OPEN}>{`${t("visibility.revealed")} · ${t("reveal.open")}`}</option>
      </select>
    </div>
  );
}
