import init from "ladders-wasm/ladders_web.js";
import type { Input, SlowCalls } from "./calls";
import { invoke } from "./invoke";
import { partsOf } from "./parts";

export interface Job {
  module: WebAssembly.Module;
  name: keyof SlowCalls;
  input: Input<keyof SlowCalls>;
}

export type Report =
  { fraction: number } | { output: unknown } | { refusal: string } | { crashed: true };

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  let report: Report;
  try {
    await init({ module_or_path: data.module });
    const output = invoke(data.name, data.input);
    report = {
      output: output && "places" in output ? { ...output, parts: partsOf(output) } : output,
    };
  } catch (error) {
    const refused = error instanceof Error && error.name === "Error";
    report = refused ? { refusal: error.message } : { crashed: true };
  }
  postMessage(report);
};
