/** Under fog, players get the map's picture as tiles, and ask for those that changed each time the fog does. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fromBase64 } from "../../browser/base64";
import { session } from "../../connection/current";
import { api } from "../../connection/http";
import type { Session } from "../../connection/session";
import type { FogView, Tiles } from "../../protocol";
import type { Tiled } from "../../widgets/map/scene";

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [1000, 60_000];

const held = signal<(Tiled & { picture: string }) | undefined>(undefined);
let queue = Promise.resolve();

/** A tile is decoded before it takes the place of another, so that nothing flickers. */
async function urlOf(webp: string): Promise<string> {
  const src = URL.createObjectURL(fromBase64(webp, "image/webp"));
  await new Promise((settled) => Object.assign(new Image(), { onload: settled, onerror: settled, src }));
  return src;
}

async function fetchTiles(from: Session): Promise<void> {
  const urls = new Map(held.peek()?.tiles.map(({ key, url }) => [key, url]));
  const answer = await api<Tiles>(from.path("tiles"), from.token, { have: [...urls.keys()] });
  const tiles = answer.tiles.map(async ({ key, box, webp = "" }) => ({
    key,
    box,
    url: urls.get(key) ?? (await urlOf(webp)),
  }));
  held.value = { ...answer, tiles: await Promise.all(tiles) };
  for (const { key } of answer.tiles) urls.delete(key);
  for (const url of urls.values()) URL.revokeObjectURL(url);
}

export function useTiles(fog: FogView | undefined): Tiled | undefined {
  const from = session();
  useEffect(() => {
    if (!fog?.picture) return;
    let isWanted = true;
    function ask(retryMs: number) {
      const again = () => void setTimeout(ask, retryMs, Math.min(LAST_RETRY_MS, 2 * retryMs));
      queue = queue.then(() => (isWanted ? fetchTiles(from) : undefined)).catch(again);
    }
    ask(FIRST_RETRY_MS);
    return () => void (isWanted = false);
  }, [fog?.picture, fog?.mask, fog?.beyond, from, from.socket.status.value]);
  return held.value?.picture === fog?.picture ? held.value : undefined;
}
