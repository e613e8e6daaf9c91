// Each build of the engine is fetched and compiled once, however many workers run it.

import { Refusal } from "./failures";
import type { Build } from "./protocol";

/** From `tools/bundle.ts`: the address of each gzipped module, and its worker's script. One file has only `full`. */
declare const BUILDS: { core?: Packed; full: Packed };

export interface Packed {
  module: string;
  worker: string;
}

export interface Compiled {
  module: WebAssembly.Module;
  workerAddress: string;
}

const compiling = new Map<Packed, Promise<Compiled>>();

async function compile(packed: Packed): Promise<Compiled> {
  try {
    const response = await fetch(packed.module);
    const bytes = response.body?.pipeThrough(new DecompressionStream("gzip"));
    const unpacked = new Response(bytes, { headers: { "content-type": "application/wasm" } });
    const module = await WebAssembly.compileStreaming(unpacked);
    return { module, workerAddress: URL.createObjectURL(new Blob([packed.worker], { type: "text/javascript" })) };
  } catch (error) {
    compiling.delete(packed);
    throw Refusal.of(`Part of the page did not load (${error}). Check your connection, and load the page again.`);
  }
}

export function compiled(build: Build): Promise<Compiled> {
  const { core, full } = BUILDS;
  const packed = (build === "core" && core) || full;
  const result = compiling.get(packed) ?? compile(packed);
  compiling.set(packed, result);
  return result;
}
