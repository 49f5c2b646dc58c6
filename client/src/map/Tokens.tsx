import { combatant, everyone, fight } from "../connection/current";
import { t, word } from "../i18n";
import { classes } from "../ui/controls";
import { Face } from "../ui/Emblem";
import type { Camera } from "./camera";
import { canDrag, type Drag } from "./dragging";
import { placed } from "./shapes";

interface Props {
  camera: Camera;
  drag: Drag | null;
  marked: string[];
  onActivate: (id: string) => void;
}

/** Tokens keep their size at any zoom. The map handles the pointer; `onActivate` is for the keyboard. */
export function Tokens({ camera, drag, marked, onActivate }: Props) {
  return (
    <>
      {everyone().map((id) => {
        const token = combatant(id);
        if (!token?.at) return null;
        const { name, out, visibility, marks = [], conditions } = token;
        const notes = [
          out && t("status.out"),
          visibility === "hidden" && t("visibility.hidden"),
          ...marks.map((mark) => t(`mark.${mark}`)),
          ...conditions.map((each) => word("effect", each)),
        ];
        const look = classes(
          "token",
          id === fight().active && "is-active",
          out && "is-out",
          visibility === "hidden" && "is-hidden",
          marked.includes(id) && "is-marked",
          marks.includes("airborne") && "is-airborne",
          (token.copy || conditions.includes("invisible")) && "is-faint",
          drag?.id === id && "is-dragged",
        );
        return (
          <span key={id} class="pin" style={placed(camera.toScreen(drag?.id === id ? drag.to : token.at))}>
            <button
              type="button"
              class={look}
              data-token={id}
              data-drags={canDrag(id)}
              aria-label={name}
              onClick={(event) => event.detail === 0 && onActivate(id)}
            >
              <Face id={id} />
            </button>
            <span class="caption caption--name">{[name, ...notes].filter(Boolean).join(" · ")}</span>
          </span>
        );
      })}
    </>
  );
}
