import { signal } from "@preact/signals";
import { PenLine, Trash2 } from "lucide-preact";
import { everyone, fight, isBusy, send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import type { Command, Shape } from "../../../protocol";
import { Button, Choice, Form, Stepper, toggled } from "../../../ui/controls";
import { closeDialogs, confirmThen, Dialog, Gone } from "../../../ui/dialogs";
import { formDraft } from "../../../ui/editing/drafts";
import { nameOf } from "../../../ui/names";
import { sendAndClose } from "../../../ui/sendAndClose";
import { tab } from "../../../ui/tabs";
import { metresBetween } from "../../../widgets/map/geometry";
import type { ShapeRequest } from "../../../widgets/map/scene";
import { TerrainFields, type TerrainDraft } from "./TerrainFields";

/** This is the terrain that waits to be drawn. The fight hands it to the map. */
export const shapeRequest = signal<ShapeRequest | null>(null);

/** The GM may lay a dampening zone wider than any power could, but is asked first, since it is often a slip. */
export function tooWideText(kind: TerrainDraft["terrain"], shape?: Shape | null): string | undefined {
  const limit = view().table.distances.widest_area;
  if (kind !== "dampening" || !shape) return undefined;
  const metres = "diameter" in shape ? shape.diameter : (metresBetween(shape.start, shape.end) ?? 0);
  return metres > limit ? t("terrain.too_wide", { metres, limit }) : undefined;
}

function askForShape(
  name: string,
  kind: TerrainDraft["terrain"],
  commandWith: (shape: Shape) => Command,
  onPut?: () => void,
) {
  const onCancel = () => void (shapeRequest.value = null);
  function onDrawn(shape: Shape) {
    async function put() {
      if (!(await send(commandWith(shape)))) return;
      shapeRequest.value = null;
      onPut?.();
    }
    const doubt = tooWideText(kind, shape);
    if (doubt) confirmThen(doubt, t("terrain.anyway"), put);
    else void put();
  }
  const straight = kind === "portal";
  shapeRequest.value = { prompt: t("terrain.drawing", { name, straight }), straight, onDrawn, onCancel };
  closeDialogs();
  tab.value = "map";
}

export function NewTerrain({ shape }: { shape?: Shape }) {
  const [draft, set, clear] = formDraft<TerrainDraft & { rank: number }>("terrain", {
    name: "",
    terrain: "solid",
    nature: "physical",
    rank: 3,
  });
  const portals = !shape || "start" in shape;
  const plan = draft.terrain === "portal" && !portals ? { ...draft, terrain: "solid" as const } : draft;
  const { name, terrain: kind, nature, rank } = plan;
  const add = { type: "add_terrain", name, kind, nature, rank } as const;
  const isUndrawn = !!fight().map && !shape;
  const doubt = tooWideText(kind, shape);
  async function submit() {
    if (isUndrawn) askForShape(name, kind, (drawn) => ({ ...add, shape: drawn }), clear);
    else if (await sendAndClose({ ...add, shape })) clear();
  }
  return (
    <Form onSubmit={submit}>
      <TerrainFields portals={portals} plan={plan} set={set} />
      <Stepper label={t("rank")} min={1} value={rank} onChange={(value) => set({ rank: value })} />
      {doubt && <p role="alert">{doubt}</p>}
      <Button look="primary" submit disabled={isBusy()}>
        {t(isUndrawn ? "terrain.draw" : doubt ? "terrain.anyway" : "add")}
      </Button>
    </Form>
  );
}

export function TerrainDialog({ id }: { id: string }) {
  const element = fight().terrain[id];
  const adjust = { type: "adjust_terrain", terrain: id } as const;
  if (!element) return <Gone />;
  return (
    <Dialog title={element.name}>
      <p>{t(`terrain.${element.kind}.hint`)}</p>
      <Stepper label={t("rank")} min={1} value={element.rank} onChange={(rank) => send({ ...adjust, rank })} />
      {element.kind === "dampening" && !(element.shape && fight().map) && (
        <Choice
          several
          label={t("target.inside")}
          options={everyone().map((each) => [each, nameOf(each)])}
          chosen={element.inside}
          onPick={(each) => send({ ...adjust, inside: toggled(element.inside, each) })}
        />
      )}
      {fight().map && (
        <Button
          look={element.shape ? undefined : "primary"}
          icon={PenLine}
          onClick={() => askForShape(element.name, element.kind, (shape) => ({ ...adjust, shape }))}
        >
          {t(element.shape ? "terrain.redraw" : "terrain.draw")}
        </Button>
      )}
      <Button icon={Trash2} onClick={() => sendAndClose({ ...adjust, rank: 0 })}>
        {t("remove")}
      </Button>
    </Dialog>
  );
}
