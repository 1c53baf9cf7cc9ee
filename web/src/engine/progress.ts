const INTERVAL_MS = 100;
let lastReport = 0;

/** The wasm calls this during long work, which only ever runs in a worker. */
export function reportProgress(fraction: number): void {
  const now = performance.now();
  if (now - lastReport < INTERVAL_MS) return;
  lastReport = now;
  postMessage({ fraction });
}
