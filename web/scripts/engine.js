// The page's wasm without the page, so that a test or a benchmark can choose its seed.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const read = (file, encoding) => readFileSync(join(import.meta.dirname, "../wasm", file), encoding);
const moduleUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

/** Loads the wasm in a blank `page`. The function returned simulates a board file there, timed. */
export async function simulator(page) {
  const silence = JSON.stringify(moduleUrl("export function reportProgress() {}"));
  const script = read("ladders_web.js", "utf8").replace(/["'][./\w]+progress\.ts["']/, silence);
  const wasm = `data:application/wasm;base64,${read("ladders_web_bg.wasm", "base64")}`;
  await page.evaluate(
    async ([script, wasm]) => {
      window.engine = await import(script);
      await window.engine.default({ module_or_path: wasm });
    },
    [moduleUrl(script), wasm],
  );
  return (run) =>
    page.evaluate(({ file, players, games, seed }) => {
      const { board } = window.engine.read(new TextEncoder().encode(file));
      const began = performance.now();
      const result = window.engine.simulate(board, players, games, seed);
      return { ...result, seconds: (performance.now() - began) / 1000 };
    }, run);
}
