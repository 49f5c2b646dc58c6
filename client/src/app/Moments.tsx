import { useRef } from "preact/hooks";
import { view } from "../connection/current";
import { lazy } from "../ui/lazy";
import { soundOutput } from "./alerts";
import { currentNeed } from "./alerting";

const Layer = lazy(async () => (await import("../features/moments/Layer")).Layer);

/**
 * Moments play over the element that the layout marks `data-moments="panel"`, or over the one marked "strip" while a
 * choice shows in the first. Their code loads with the first fight or challenge, and stays for its ending.
 */
export function Moments() {
  const needed = useRef(false);
  needed.current ||= !!view().encounter || Object.keys(view().campaign.challenges).length > 0;
  return needed.current ? <Layer need={currentNeed()?.id} output={soundOutput} /> : null;
}
