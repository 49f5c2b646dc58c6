/** The server takes no SVG. A browser that cannot write the type that is asked for writes a PNG, which it reads too. */
export async function rasterised(address: string, format: { type: string; quality: number }): Promise<Blob> {
  const drawing = Object.assign(new Image(), { src: address });
  await drawing.decode();
  const canvas = new OffscreenCanvas(drawing.naturalWidth, drawing.naturalHeight);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0);
  return canvas.convertToBlob(format);
}
