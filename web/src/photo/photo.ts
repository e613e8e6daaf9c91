// A picture on its way to the engine, and what is kept of it while its puzzle is in the editor.

import type { Scanned } from "#engine";

export interface Photo extends Omit<Scanned, "picture"> {
  /** A `data:` address. */
  picture: string;
}

export async function photoOf(scanned: Scanned): Promise<Photo> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([Uint8Array.from(scanned.picture)], { type: "image/jpeg" }));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return { ...scanned, picture: String(reader.result) };
}

/** A kind of picture that the engine lacks, such as HEIC, is turned into JPEG if this browser can. */
export async function decodable(input: Blob): Promise<Blob> {
  if (!/^image\/(?!jpeg|png|webp|svg)/.test(input.type)) return input;
  const bitmap = await createImageBitmap(input).catch(() => undefined);
  if (!bitmap) return input;
  // A phone's canvas takes no more.
  const scale = Math.min(1, 4000 / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(scale * bitmap.width, scale * bitmap.height);
  const pen = Object.assign(canvas.getContext("2d") as OffscreenCanvasRenderingContext2D, { fillStyle: "white" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
}
