// The library on the page's own thread.

import init from "ladders";
import packedWasm from "ladders-wasm/ladders.wasm.xz?url";
import { XzReadableStream } from "xz-decompress";

/** Compiled once, and lent to every worker. */
export let wasmModule: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const { ok, body } = await fetch(packedWasm);
  if (!ok || !body) throw new Error("the engine did not arrive");
  const headers = { "Content-Type": "application/wasm" };
  const wasm = new Response(new XzReadableStream(body), { headers });
  wasmModule = await WebAssembly.compileStreaming(wasm);
  await init({ module_or_path: wasmModule });
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
