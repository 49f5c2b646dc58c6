import type { ReadyMadeAdventure } from "../../content/adventures";
import type { Adventure } from "../../protocol";

const QUALITY = 0.85;

function imagesOf({ cast = {}, people = {}, handouts = {}, plans = {}, outline }: Adventure): string[] {
  const all = [
    ...outline.map((item) => (item.kind === "scene" ? item.backdrop : null)),
    ...[...Object.values(cast), ...Object.values(people)].map((each) => each.portrait),
    ...Object.values(handouts).map((each) => each.image),
    ...Object.values(plans).map((each) => each.background),
  ];
  return [...new Set(all.flatMap((image) => image ?? []))];
}

/** The server takes no SVG. A browser that cannot write WebP writes a PNG, which the server reads too. */
async function inBase64(address: string): Promise<string> {
  const drawing = Object.assign(new Image(), { src: address });
  await drawing.decode();
  const size = { width: drawing.naturalWidth, height: drawing.naturalHeight };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0);
  return canvas.toDataURL("image/webp", QUALITY).replace(/^[^,]*,/, "");
}

/** A ready-made adventure comes into a table as any other does, from a file. */
export async function fileOf(
  { adventure, addressOf }: ReadyMadeAdventure,
  progress: (share: number) => void,
): Promise<Blob> {
  const [names, images] = [imagesOf(adventure), {} as Record<string, string>];
  for (const [done, name] of names.entries()) {
    progress(done / names.length);
    images[name] = await inBase64(addressOf(name));
  }
  return new Blob([JSON.stringify({ ...adventure, images })]);
}
