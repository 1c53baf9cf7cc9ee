// The library in workers, where long calls cannot freeze the page.

import { language, t } from "../language";
import { wasmModule } from "./engine";
import type { Call, Input, Job, Output, Report } from "./worker";

/** A cancelled job gets this long to finish, since a new worker costs more than most jobs. */
const GRACE_MS = 250;
/** A worker never gives memory back, so one that has worked this long is not kept. */
const HEAVY_MS = 2000;
const MOST_IDLE = 3;

/** A worker that does one job at a time. */
export class Thread {
  #worker = new Worker(new URL("./worker.ts", import.meta.url));
  alive = true;

  /** The promise never settles if the thread is ended first. */
  run<Name extends Call>(
    name: Name,
    input: Input<Name>,
    onProgress?: (fraction: number) => void,
  ): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const crash = () => {
        this.end();
        reject(new Error(t("page-short-of-memory")));
      };
      this.#worker.onerror = crash;
      this.#worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("fraction" in data) onProgress?.(data.fraction);
        else if ("output" in data) resolve(data.output as Output<Name>);
        else if ("refusal" in data) reject(new Error(data.refusal));
        else crash();
      };
      this.#worker.postMessage({
        module: wasmModule,
        catalog: language.peek(),
        name,
        input,
      } satisfies Job);
    });
  }

  end(): void {
    this.alive = false;
    this.#worker.terminate();
  }
}

const idle: Thread[] = [];

/** Runs one job on a free thread. After `signal` aborts, the promise may never settle. */
export async function work<Name extends Call>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<Output<Name>> {
  const thread = idle.pop() ?? new Thread();
  const began = performance.now();
  let timer: number | undefined;
  const cancel = () => {
    timer = setTimeout(() => thread.end(), GRACE_MS);
  };
  signal?.addEventListener("abort", cancel);
  try {
    return await thread.run(name, input, onProgress);
  } finally {
    signal?.removeEventListener("abort", cancel);
    clearTimeout(timer);
    const light = performance.now() - began < HEAVY_MS;
    if (thread.alive && light && idle.length < MOST_IDLE) idle.push(thread);
    else thread.end();
  }
}
