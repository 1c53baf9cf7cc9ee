// The library on the page's own thread.

import init from "ladders-wasm/ladders_web.js";
import wasmUrl from "ladders-wasm/ladders_web_bg.wasm?url";
import type { Input, Output, QuickCalls } from "./calls";
import { invoke } from "./invoke";

/** Compiled once, and lent to every worker. */
export let wasmModule: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch(wasmUrl);
  wasmModule =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: wasmModule });
}

export const ask: <Name extends keyof QuickCalls>(name: Name, input: Input<Name>) => Output<Name> =
  invoke;

/** A seed of 53 bits, which JSON carries exactly. */
export function randomSeed(): number {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(bits >> 11n);
}
