import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { session } from "../connection/current";
import { t } from "../i18n";

let loaded: FunctionComponent | undefined;

/** Many tables never use a map, so its code is fetched when one first opens. */
export function LazyMap() {
  const [, setReady] = useState(false);
  const status = session().line.status.value;
  useEffect(() => {
    import("./BattleMap").then(
      (module) => {
        loaded = module.BattleMap;
        setReady(true);
      },
      () => {}, // offline: tried again when the line is back
    );
  }, [status]);
  const Map = loaded;
  return <div class="map">{Map ? <Map /> : <p class="empty">{t("map.loading")}</p>}</div>;
}
