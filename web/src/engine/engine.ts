// The library on the page's own thread.

import init from "ladders";
import packedWasm from "ladders-wasm/ladders_web.wasm.xz?url";
import { XzReadableStream } from "xz-decompress";

/** Compiled once, and lent to every worker. */
export let wasmModule: WebAssembly.Module;

export async function compile(packedUrl: string): Promise<WebAssembly.Module> {
  const { ok, body } = await fetch(packedUrl);
  if (!ok || !body) throw new Error("the engine did not arrive");
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}

export async function loadEngine(): Promise<void> {
  wasmModule = await compile(packedWasm);
  await init({ module_or_path: wasmModule });
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
