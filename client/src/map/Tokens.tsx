import { combatant, everyone, fight } from "../connection/current";
import { t, word } from "../i18n";
import type { CombatantView } from "../protocol";
import { classes } from "../ui/controls";
import { Face } from "../ui/Emblem";
import type { Camera } from "./camera";
import { untangled } from "./crowding";
import { canDrag, type Drag } from "./dragging";
import { placed } from "./shapes";

const [NEAR_PX, FAR_PX] = [36, 26];

interface Props {
  camera: Camera;
  far: boolean;
  drag: Drag | null;
  marked: string[];
  onActivate: (id: string) => void;
}

function labelOf({ name, visibility, marks = [], conditions }: CombatantView, far: boolean): string {
  const notes = [
    visibility === "hidden" && t("visibility.hidden"),
    ...marks.map((mark) => t(`mark.${mark}`)),
    ...conditions.map((each) => word("effect", each)),
  ];
  return [name, ...(far ? [] : notes)].filter(Boolean).join(" · ");
}

/** Tokens keep their size at any zoom. The map handles the pointer; `onActivate` is for the keyboard. */
export function Tokens({ camera, far, drag, marked, onActivate }: Props) {
  const rank = (id: string) => (id === fight().active ? 0 : combatant(id)?.out ? 2 : 1);
  const present = everyone().flatMap((id) => {
    const token = combatant(id);
    return token?.at ? [{ id, token, at: camera.toScreen(token.at), label: labelOf(token, far) }] : [];
  });
  const size = far ? FAR_PX : NEAR_PX;
  const drawn = new Map(
    untangled(
      present.toSorted((a, b) => rank(a.id) - rank(b.id)),
      size,
    ).map((each) => [each.id, each]),
  );
  return (
    <>
      {present.map(({ id, token: { name, out, visibility, marks = [], conditions, copy }, label }) => {
        const { at = [0, 0], side } = drawn.get(id) ?? {};
        const look = classes(
          "token",
          id === fight().active && "is-active",
          out && "is-out",
          visibility === "hidden" && "is-hidden",
          marked.includes(id) && "is-marked",
          marks.includes("airborne") && "is-airborne",
          (copy || conditions.includes("invisible")) && "is-faint",
          drag?.id === id && "is-dragged",
        );
        return (
          <span key={id} class="pin" style={placed(drag?.id === id ? camera.toScreen(drag.to) : at)}>
            <button
              type="button"
              class={look}
              data-token={id}
              data-drags={canDrag(id)}
              data-number={side ? undefined : (/\d+(?=\)?$)/.exec(name)?.[0] ?? [...name][0])}
              aria-label={name}
              title={label}
              onClick={(event) => event.detail === 0 && onActivate(id)}
            >
              <Face id={id} />
            </button>
            {side && (
              <span class={classes("caption caption--name", side < 0 && "is-above", out && "is-out")}>{label}</span>
            )}
          </span>
        );
      })}
    </>
  );
}
