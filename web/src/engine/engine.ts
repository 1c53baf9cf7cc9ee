// The library on the page's own thread.

import packedWasm from "ladders-wasm/ladders.wasm.xz?url";
import init from "ladders-wasm/ladders_web.js";
import { XzReadableStream } from "xz-decompress";
import type { Input, Output, QuickCalls } from "./calls";
import { invoke } from "./invoke";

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

export const ask: <Name extends keyof QuickCalls>(name: Name, input: Input<Name>) => Output<Name> =
  invoke;

/** A seed of 53 bits, which JSON carries exactly. */
export function randomSeed(): number {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(bits >> 11n);
}
