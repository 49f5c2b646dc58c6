import { isGm, view } from "../../connection/current";
import { isSecret } from "../../connection/objectives";
import { t } from "../../i18n";
import type { ExplorationView, PawnView } from "../../protocol";
import { Emblem } from "../../ui/Emblem";
import type { Marker, Pawn } from "../../widgets/map/scene";

export const canMove = ({ seat }: PawnView): boolean => isGm() || (!!seat && seat === view().you.seat);

/** Pawns of one name are numbered among those that this seat sees, so that no gap betrays the others. */
function nameAmong<Named extends { name: string }>(all: Named[], one: Named): string {
  const alike = all.filter(({ name }) => name === one.name);
  return alike.length > 1 ? `${one.name} ${alike.indexOf(one) + 1}` : one.name;
}

export function pawnsOf({ pawns }: ExplorationView, picked?: string): Pawn[] {
  const all = Object.values(pawns);
  return Object.entries(pawns).map(([id, pawn]) => {
    const { at, size, side, hidden, fogged } = pawn;
    return {
      ...{ id, at, size },
      name: nameAmong(all, pawn),
      face: <Emblem of={pawn} side={side} />,
      notes: hidden ? [t("visibility.hidden")] : fogged ? [t("fog.under")] : [],
      foe: side === "npcs",
      hidden: hidden ?? fogged,
      active: id === picked,
      drag: canMove(pawn) ? "free" : undefined,
    };
  });
}

export const extrasOf = ({ extras }: ExplorationView): Pawn[] =>
  extras.map((extra, index) => ({
    ...extra,
    id: `${index}`,
    name: nameAmong(extras, extra),
    face: <Emblem of={extra} side="neutral" />,
    notes: [],
  }));

export const markersOf = ({ objectives }: ExplorationView): Marker[] =>
  objectives.map(({ name, at, needed, secret, fogged }, index) => ({
    ...{ id: `${index}`, name, at },
    look: "open",
    progress: [0, needed],
    secret: isSecret({ secret, fogged }),
  }));
