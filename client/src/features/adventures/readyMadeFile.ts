import { toBase64 } from "../../browser/base64";
import { rasterised } from "../../browser/rasterised";
import type { ReadyMadeAdventure } from "../../content/adventures";
import type { Adventure } from "../../protocol";

const FORMAT = { type: "image/webp", quality: 0.85 };

function imagesOf({ cast = {}, people = {}, handouts = {}, plans = {}, outline }: Adventure): string[] {
  const all = [
    ...outline.map((item) => (item.kind === "scene" ? item.backdrop : null)),
    ...[...Object.values(cast), ...Object.values(people)].map((each) => each.portrait),
    ...Object.values(handouts).map((each) => each.image),
    ...Object.values(plans).map((each) => each.background),
  ];
  return [...new Set(all.flatMap((image) => image ?? []))];
}

/** A ready-made adventure comes into a table as any other does, from a file. */
export async function fileOf(
  { adventure, addressOf }: ReadyMadeAdventure,
  progress: (share: number) => void,
): Promise<Blob> {
  const [names, images] = [imagesOf(adventure), {} as Record<string, string>];
  for (const [done, name] of names.entries()) {
    progress(done / names.length);
    images[name] = await toBase64(await rasterised(addressOf(name), FORMAT));
  }
  return new Blob([JSON.stringify({ ...adventure, images })]);
}
