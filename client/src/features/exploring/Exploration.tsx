import { useState } from "preact/hooks";
import { isGm, send, view } from "../../connection/current";
import { t } from "../../i18n";
import type { ExplorationView, Point } from "../../protocol";
import { Button, classes } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { BattleMap } from "../../widgets/map/BattleMap";
import { partsOf } from "../../widgets/map/geometry";
import type { Aim } from "../../widgets/map/scene";
import { groundTools, useGround } from "../tableMap/ground";
import { MapDialog } from "../tableMap/MapDialog";
import { useShownMap } from "../tableMap/pointing";
import type { Newcomer } from "./AddPawnDialog";
import { MapControls, PawnControls } from "./Controls";
import { canMove, extrasOf, markersOf, pawnsOf } from "./exploredScene";
import "./exploring.css";
import { usePlacesInSight } from "./inSight";

export function Exploration() {
  const { exploration } = view();
  return exploration ? <OpenMap exploration={exploration} /> : null;
}

const move = async (pawns: string[], to: Point) => void (await send({ type: "move_pawns", pawns, to }));

/** A pawn is dragged, or else picked and then sent somewhere by a tap or by the arrow keys. */
function OpenMap({ exploration }: { exploration: ExplorationView }) {
  useShownMap(true);
  const ground = useGround(exploration.strokes);
  const inSight = usePlacesInSight(ground.background);
  const [wanted, setPicked] = useState<string>();
  const [newcomer, setNewcomer] = useState<Newcomer>();
  const [cursor, setCursor] = useState<Point>();
  const pawns = pawnsOf(exploration, wanted);
  const picked = pawns.find(({ id, drag }) => id === wanted && drag);
  const pick = (id: string) => setPicked(id === wanted ? undefined : id);

  function aim(): Aim | undefined {
    const plain = { look: "is-area", caught: [] };
    if (newcomer) {
      const add = async (at: Point) => (await send({ ...newcomer.command, at })) && setNewcomer(undefined);
      return { ...plain, point: cursor ?? pawns[0]?.at ?? [0, 0], adjust: setCursor, pick: (at) => void add(at) };
    }
    return (
      picked && {
        ...plain,
        point: picked.at,
        adjust: (to) => void move([picked.id], to),
        pick: (to, id) => (id ? pick(id) : void move([picked.id], to).then(() => setPicked(undefined))),
      }
    );
  }

  return (
    <section class="exploration" aria-label={t("map")}>
      <div class="map">
        <BattleMap
          scene={{
            ...ground,
            pawns: [...pawns, ...extrasOf(exploration)],
            markers: markersOf(exploration),
            inSight,
            terrain: Object.entries(exploration.terrain).map(([id, each]) => ({
              id,
              ...each,
              parts: partsOf(each.shape, each.in_sight),
            })),
            wallThickness: view().table.distances.wall_thickness,
            rings: [],
            actions: [],
          }}
          {...groundTools()}
          withoutShapes
          aim={aim()}
          onOpen={pick}
          onDrop={({ id, to, group }) => move([...new Set([id, ...(group?.ids ?? [])])], to)}
          onEditBackground={isGm() ? () => openDialog(<MapDialog />) : undefined}
        />
      </div>
      <div class={classes("exploration__bar", !isGm() && "is-players")}>
        {newcomer ? (
          <>
            <span role="status">{t("explore.add.where", { name: newcomer.name })}</span>
            <Button onClick={() => setNewcomer(undefined)}>{t("cancel")}</Button>
          </>
        ) : picked ? (
          <PawnControls id={picked.id} name={picked.name} onDone={() => setPicked(undefined)} />
        ) : isGm() ? (
          <MapControls exploration={exploration} onAdd={setNewcomer} />
        ) : (
          Object.values(exploration.pawns).some(canMove) && <span>{t("explore.hint")}</span>
        )}
      </div>
    </section>
  );
}
