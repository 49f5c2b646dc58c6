import { Eye } from "lucide-preact";
import { useEffect } from "preact/hooks";
import {
  combatant,
  everyone,
  fight,
  isActive,
  isExtra,
  isGm,
  isMine,
  isMineToDecide,
  isReplay,
  view,
} from "../../../connection/current";
import { t, word } from "../../../i18n";
import type { Point, Shape } from "../../../protocol";
import { Dialog, openDialog } from "../../../ui/dialogs";
import { Face } from "../../../ui/Emblem";
import { isTablet } from "../../../ui/screen";
import { BattleMap } from "../../../widgets/map/BattleMap";
import { middleOf, partsOf } from "../../../widgets/map/geometry";
import type { Aim, DrawnAction, Pawn, Ring, Scene } from "../../../widgets/map/scene";
import { groundTools, useGround } from "../../tableMap/ground";
import { MapDialog } from "../../tableMap/MapDialog";
import { useShownMap } from "../../tableMap/pointing";
import { useStandInUntilLoaded } from "../../tableMap/standIn";
import { openCombatant, pickOrOpen } from "../CombatantDialog";
import { aim, intent, picking } from "../composer/draft";
import { MOST_FRAMED } from "../composer/intending";
import { likelyTargets } from "../composer/Targets";
import { showsPlan } from "../drafting/planTab";
import { drafter } from "../drafting/turns";
import { focusedHero } from "../focus";
import { RevealDialog } from "../gm/RevealDialog";
import { NewTerrain, shapeRequest } from "../gm/terrain";
import { arrowColour } from "../heroColours";
import { likelyObjectives, openObjectives } from "../scenery/urgency";
import { teamIntents } from "../team/intents";
import { drafters, forecastLoss } from "../team/sight";
import { DragCaption, drop } from "./dragging";
import { markers, type Plates } from "./markers";
import { canPlace, PlacementNotice, placementRings } from "./placement";

/**
 * This component joins the fight to the map: it turns the view into a scene, and gestures into commands.
 * In a form, it is only `placing` something.
 */
export function FightMap({ small, placing, plates }: { small?: boolean; placing?: Aim; plates?: Plates }) {
  useShownMap(!small);
  useStandInUntilLoaded();
  const ground = useGround(fight().strokes);
  // A small map leaves the screen when a request opens the whole one, and must not take the request with it.
  useEffect(() => (small ? undefined : () => void (shapeRequest.value = null)), []);
  return (
    <BattleMap
      scene={{ ...ground, ...fightScene(plates), ...(small && { steered: undefined, inSight: aimedPlaces() }) }}
      aim={placing ?? aim.value}
      request={isGm() ? shapeRequest.value : null}
      {...(small && !placing && (!aim.value || aim.value.isAtFoes) && { ...closeUp(), landmarks: deadlines() })}
      holdsAim={small}
      notice={!small && everyone().some(canPlace) && <PlacementNotice />}
      {...groundTools()}
      DragCaption={DragCaption}
      onOpen={small ? pickOrOpen : openCombatant}
      onDrop={drop}
      onEditBackground={isGm() ? editBackground : undefined}
      onMakeTerrain={isGm() ? makeTerrain : undefined}
    />
  );
}

/** A small map shrinks when the price appears, and must then still show what was aimed at, and the moves that a wall may stop. */
function aimedPlaces(): Point[] {
  const { point, shape } = aim.value ?? {};
  const stops = fight().stack.map((frame) => (frame.frame === "action" && frame.deed === "move" ? frame.to : null));
  return [point, intent.value?.goal, ...(shape && "start" in shape ? [shape.start, ...stops] : [])].filter(
    (at) => !!at,
  );
}

const deadlines = () => openObjectives().flatMap(([, { at, rounds_left: left }]) => (at && left ? [at] : []));

const placesOf = (ids: (string | null)[]) => ids.map((id) => combatant(id)?.at).filter((at) => !!at);

/** A small map always holds the two who matter most, and their likely targets as its room allows. With nobody to face, it holds the objectives instead. */
function closeUp(): { framed: Point[]; nearby?: Point[] } {
  const { active } = fight();
  const actor = isGm() ? aim.value && active : focusedHero();
  const team = () => everyone().filter((id) => combatant(id)?.side === combatant(actor)?.side);
  const teammates = isTablet.value ? team() : showsPlan.value ? [] : drafters();
  const around = actor && [actor, active, ...likelyTargets(actor, true).slice(0, MOST_FRAMED), ...teammates];
  const ids = [...new Set(picking.value?.framed ?? (around || []))];
  if (!ids.length) return { framed: [...placesOf(everyone()), ...aimedPlaces()] };
  if (actor && !likelyTargets(actor, true).length) {
    const goals = likelyObjectives(actor).flatMap(([, { at }]) => (at ? [at] : []));
    const aimed = intent.value?.goal ? [] : goals.slice(0, 1);
    return {
      framed: [...placesOf(ids.slice(0, 2)), ...aimed, ...aimedPlaces()],
      nearby: [...placesOf(ids.slice(2)), ...goals],
    };
  }
  return { framed: [...placesOf(ids.slice(0, 2)), ...aimedPlaces()], nearby: placesOf(ids.slice(2)) };
}

/** A player's decision is about their hero, and whom that hero aims at or is attacked by. */
function myConcerns(): (string | null)[] {
  const { active, stack } = fight();
  const top = stack.at(-1);
  if (top?.frame === "action" && top.targets.some(isMine)) return [top.actor, ...top.targets.filter(isMine)];
  return active && isMine(active) ? [active, ...(intent.value?.targets ?? [])] : [];
}

const editBackground = () => openDialog(<MapDialog />);
const makeTerrain = (shape: Shape) =>
  openDialog(
    <Dialog title={t("add.terrain")}>
      <NewTerrain shape={shape} />
    </Dialog>,
  );

function fightScene(plates?: Plates): Omit<Scene, "background" | "pings"> {
  const { terrain } = fight();
  return {
    pawns: everyone().flatMap((id) => pawnOf(id) ?? []),
    terrain: Object.entries(terrain).flatMap(([id, { shape, in_sight, name, kind, rank }]) =>
      shape || in_sight ? [{ id, parts: partsOf(shape, in_sight), name, kind, rank }] : [],
    ),
    markers: markers(plates),
    onPlated: plates?.onPlated,
    wallThickness: view().table.distances.wall_thickness,
    rings: [...rings(), ...placementRings()],
    actions: actions(),
    needed: placesOf(myConcerns()),
    intent: intent.value,
    drafts: teamIntents(
      placeOf,
      drafters().filter((id) => !isChosenHere(id)),
    ),
  };
}

const colourOf = (id: string | null) =>
  arrowColour(id) ?? (combatant(id)?.side === "npcs" ? "var(--foe-light)" : undefined);

const revealButton = (id: string, name: string): Pawn["button"] => ({
  text: t("reveal"),
  name: t("reveal.named", { name }),
  icon: Eye,
  onPress: () => openDialog(<RevealDialog id={id} />),
});

function pawnOf(id: string): Pawn | undefined {
  const fighter = combatant(id);
  if (!fighter?.at) return undefined;
  const { name, at, out, marks = [], conditions, copy, size } = fighter;
  const hidden = fighter.visibility === "hidden";
  return {
    id,
    name,
    at,
    out,
    hidden,
    size,
    conditions,
    foe: fighter.side === "npcs",
    colour: colourOf(id),
    button: hidden && !fighter.fogged_as && !out && isGm() && !isReplay() ? revealButton(id, name) : undefined,
    face: <Face id={id} />,
    notes: [
      ...(hidden ? [t(fighter.fogged_as ? "fog.under" : "visibility.hidden")] : []),
      ...marks.map((mark) => t(`mark.${mark}`)),
      ...conditions.map((each) => word("effect", each)),
    ],
    figures: out || isExtra(id) ? undefined : fighter,
    losing: forecastLoss(id),
    active: isActive(id),
    airborne: marks.includes("airborne"),
    faint: !!copy || conditions.includes("invisible"),
    drag: dragOf(id),
  };
}

/** The GM's drag spends only the GM's own tokens. A move that a player pays for goes through "Play for…". */
function dragOf(id: string): Pawn["drag"] {
  const { act, payer = id } = view().offers[id] ?? {};
  if (isGm()) return act && isMineToDecide(payer) ? "action" : "free";
  return act || canPlace(id) || drafter() === id ? "action" : undefined;
}

function rings(): Ring[] {
  const { map, active, stack } = fight();
  const centre = aim.value?.from ?? combatant(active)?.at;
  return map && centre && stack.at(-1)?.frame === "turn"
    ? (["reach", "move"] as const).map((name) => ({ centre, metres: map[name], name }))
    : [];
}

function actions(): DrawnAction[] {
  const { stack } = fight();
  return stack.flatMap((frame, index) => {
    if (frame.frame !== "action") return [];
    const [id, area] = [frame.id, partsOf(frame.area, frame.in_sight)];
    const ends = area[0]
      ? [middleOf(area[0])]
      : frame.deed === "move"
        ? [frame.to]
        : frame.targets.map((target) => combatant(target)?.at);
    const from = combatant(frame.actor)?.at;
    return [
      {
        id,
        area,
        from,
        ends: ends.filter((end) => !!end),
        paused: index < stack.length - 1,
        strength: frame.deed === "move" ? null : frame.strength,
        colour: colourOf(frame.actor),
      },
    ];
  });
}

const placeOf = (id: string) => combatant(id)?.at ?? fight().objectives[id]?.at;

/** What this screen is choosing in its turn is drawn from the composer, which is ahead of the server. */
const isChosenHere = (id: string) => !!intent.value && isMine(id) && !!view().offers[id]?.act;
