import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { combatant, everyone, fight, isActive } from "../../connection/current";
import { word } from "../../i18n";
import { classes } from "../../ui/controls";
import { Face } from "../../ui/Emblem";
import { nameOf } from "../../ui/names";
import { numbered } from "../../ui/shortNames";
import { Figures } from "../../ui/quantities";
import { pickOrOpen } from "./CombatantDialog";
import { intent } from "./composer/draft";
import { GAP, GUTTER, layOut } from "./faceOffLayout";
import { Status } from "./Status";
import { FaceOffArrows, IntentionLine } from "./team/lazy";
import { Vigour } from "./team/Vigour";

const stemOf = (id: string) => numbered(nameOf(id))[0];

/** Combatants whose names differ only by a number stand together. */
function groupsOf(ids: string[]): string[][] {
  return [...new Set(ids.map(stemOf))].map((stem) => ids.filter((id) => stemOf(id) === stem));
}

/** The room is measured in rem, because a television's text grows with its width. */
function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRoom({ width: (element.clientWidth - 1) / rem, height: element.clientHeight / rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, room] as const;
}

/** With no map, the heroes face everyone else. The sides share the stage by need, and faces shrink until all fit. */
export function FaceOff() {
  const [box, room] = useRoom();
  const [ids, top] = [everyone(), fight().stack.at(-1)];
  const aimedAt = top?.frame === "action" ? top.targets : (intent.value?.targets ?? []);
  const heroes = groupsOf(ids.filter((id) => combatant(id)?.side === "heroes"));
  const npcs = groupsOf(ids.filter((id) => combatant(id)?.side !== "heroes"));
  const sizes = (groups: string[][]) => groups.map(({ length }) => length);
  const { form, scale, columns, face, width, name, plate } = layOut(
    sizes(heroes),
    sizes(npcs),
    room.width,
    room.height,
  );
  const lengths = Object.entries({ emblem: face, cell: width, name, plate, gap: GAP, gutter: GUTTER, em: 1 });
  const style = {
    ...Object.fromEntries(lengths.map(([key, length]) => [`--${key}`, `${length * scale}rem`])),
    gridTemplateColumns: columns.map((count) => `minmax(0, ${count}fr)`).join(" "),
  };
  return (
    <div class={`face-off face-off--${form}`}>
      <div ref={box} class="face-off__sides" style={style}>
        {Object.entries({ heroes, npcs }).map(([side, groups]) => (
          <ul key={side} aria-label={word("side", side)}>
            {groups.map((group) => (
              <Group key={group[0]} members={group} aimedAt={aimedAt} />
            ))}
          </ul>
        ))}
        <FaceOffArrows />
      </div>
    </div>
  );
}

function Group({ members, aimedAt }: { members: string[]; aimedAt: string[] }) {
  const isSeveral = members.length > 1;
  return (
    <li>
      {isSeveral && <b class="name">{stemOf(members[0] ?? "")}</b>}
      <div class="face-off__members">
        {members.map((id) => (
          <Fighter key={id} id={id} inGroup={isSeveral} aimedAt={aimedAt.includes(id)} />
        ))}
      </div>
    </li>
  );
}

function Fighter({ id, inGroup, aimedAt }: { id: string; inGroup: boolean; aimedAt: boolean }) {
  const fighter = combatant(id);
  if (!fighter) return null;
  const { name, out, visibility } = fighter;
  const look = classes(
    isActive(id) && "is-active",
    aimedAt && "is-marked",
    out && "is-out",
    visibility === "hidden" && "is-hidden",
  );
  return (
    <button type="button" class={look} title={name} data-fighter={id} onClick={() => pickOrOpen(id)}>
      <Face id={id} />
      {inGroup && (
        <b class="face-off__number" role="img" aria-label={name}>
          {numbered(name)[1]}
        </b>
      )}
      <span class="face-off__plate">
        {!inGroup && <b class="name">{name}</b>}
        <Figures of={fighter} />
        <Vigour id={id} />
        <Status id={id} brief />
      </span>
      <IntentionLine id={id} />
    </button>
  );
}
