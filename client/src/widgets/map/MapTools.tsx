import {
  BrickWall,
  Cast,
  Circle,
  CloudFog,
  Pencil,
  Image,
  MapPin,
  Maximize,
  MousePointer2,
  Move,
  Ruler,
  Trash2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { RefObject } from "preact";
import { t } from "../../i18n";
import type { Shape } from "../../protocol";
import { Button, IconButton } from "../../ui/controls";
import type { Camera } from "./camera";
import { FogNotice, type Fogging } from "./fogging";
import { PenNotice, type Freehand } from "./Freehand";
import type { MapProps } from "./props";
import { offeredTools, type Tool } from "./tools";

const ICONS = {
  select: MousePointer2,
  ruler: Ruler,
  circle: Circle,
  wall: BrickWall,
  pen: Pencil,
  ping: MapPin,
  place: Move,
  fog: CloudFog,
};

interface Props {
  map: MapProps;
  tool: Tool;
}

interface ToolbarsProps extends Props {
  pickTool: (tool: Tool) => void;
  toolbar: RefObject<HTMLDivElement | null>;
  camera: Camera;
}

export function Toolbars({ map, toolbar, camera, tool, pickTool }: ToolbarsProps) {
  const { onSteer, onEditBackground } = map;
  return (
    <>
      <div ref={toolbar} class="map__tools" role="toolbar" aria-label={t("map.tools")}>
        {offeredTools(map).map((each) => (
          <IconButton
            key={each}
            icon={ICONS[each]}
            label={t(`tool.${each}`)}
            pressed={each === tool}
            onClick={() => pickTool(each)}
          />
        ))}
      </div>
      <div class="map__tools map__tools--view">
        <IconButton icon={ZoomIn} label={t("map.closer")} onClick={() => camera.zoomBy(1.5)} />
        <IconButton icon={ZoomOut} label={t("map.further")} onClick={() => camera.zoomBy(1 / 1.5)} />
        <IconButton icon={Maximize} label={t("map.fit")} onClick={camera.fit} />
        {onSteer && <IconButton icon={Cast} label={t("map.steer")} onClick={() => onSteer(camera.shown())} />}
        {onEditBackground && <IconButton icon={Image} label={t("map.background")} onClick={onEditBackground} />}
      </div>
    </>
  );
}

interface NoticeProps extends Props {
  drawn: Shape | null;
  dropShape: () => void;
  selected: string[];
  freehand: Freehand;
  fogging: Fogging;
}

/** The foot of the map says what the tool in hand does, or offers what can be done with its result. */
export function ToolNotice({ map, tool, drawn, dropShape, selected, freehand, fogging }: NoticeProps) {
  const { scene, aim, request, pen, fogger, notice, onMakeTerrain } = map;
  if (request)
    return (
      <div class="map__notice">
        {drawn ? (
          <Button look="primary" onClick={() => request.onDrawn(drawn)}>
            {t("terrain.put")}
          </Button>
        ) : (
          <span role="status">{request.prompt}</span>
        )}
        <Button onClick={request.onCancel}>{t("cancel")}</Button>
      </div>
    );
  if (pen && tool === "pen") return <PenNotice strokes={scene.strokes ?? []} {...{ freehand, pen }} />;
  if (fogger && tool === "fog") return <FogNotice {...{ fogging, fogger }} />;
  if (tool === "place")
    return (
      <div class="map__notice" role="status">
        {t("map.selected", { count: selected.length })}
      </div>
    );
  if (onMakeTerrain && drawn)
    return (
      <div class="map__action">
        <Button look="primary" onClick={() => [onMakeTerrain(drawn), dropShape()]}>
          {t("terrain.make")}
        </Button>
        <IconButton icon={Trash2} label={t("terrain.discard")} onClick={dropShape} />
      </div>
    );
  return notice && !aim && tool === "select" ? <div class="map__notice">{notice}</div> : null;
}
