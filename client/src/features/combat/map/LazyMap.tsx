import { t } from "../../../i18n";
import { lazy } from "../../../ui/lazy";
import type { Aim } from "../../../widgets/map/scene";
import type { Plates } from "./markers";

const FightMap = lazy(
  async () => (await import("./FightMap")).FightMap,
  () => <p class="empty">{t("map.loading")}</p>,
);

/** The map's code is loaded on demand, because many tables never use a map. A `small` one picks targets. */
export const LazyMap = ({ small, placing, plates }: { small?: boolean; placing?: Aim; plates?: Plates }) => (
  <div class={small ? "map map--small" : "map"}>
    <FightMap small={small} placing={placing} plates={plates} />
  </div>
);
