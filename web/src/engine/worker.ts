import * as engine from "ladders";
import { partsOf } from "./parts";

/** The calls that can take seconds, and so are made only here. */
const calls = {
  chances: engine.chances,
  design: engine.design,
  drawSheets: engine.drawSheets,
  effects: engine.effects,
  figures: engine.figures,
  findTraps: engine.findTraps,
  read: engine.read,
  shorten: engine.shorten,
  shortest: engine.shortest,
  simulate: engine.simulate,
  skill: engine.skill,
  strategy: engine.strategy,
  drawBoard(board: engine.Board, shading?: engine.Shading) {
    const picture = engine.drawBoard(board, shading);
    return { ...picture, parts: partsOf(picture) };
  },
};

export type Call = keyof typeof calls;
export type Input<Name extends Call> = Parameters<(typeof calls)[Name]>;
export type Output<Name extends Call> = ReturnType<(typeof calls)[Name]>;

export interface Job {
  module: WebAssembly.Module;
  catalog: engine.Catalog;
  name: Call;
  input: unknown[];
}

export type Report =
  { fraction: number } | { output: unknown } | { refusal: string } | { crashed: true };

let spoken = "en";

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  let report: Report;
  try {
    await engine.default({ module_or_path: data.module });
    if (spoken !== data.catalog.tag) engine.setLanguage(data.catalog);
    spoken = data.catalog.tag;
    report = { output: Reflect.apply(calls[data.name], undefined, data.input) };
  } catch (error) {
    const refused = error instanceof Error && error.name === "Error";
    report = refused ? { refusal: error.message } : { crashed: true };
  }
  postMessage(report);
};
