// Every request that crates/ladders-web answers, and the shape of its answer.

import type { Parts } from "./parts";

export type Jump = readonly [from: number, to: number];
export type Point = readonly [x: number, y: number];
/** Lengths of games, each with its chance or its count. */
export type Distribution = readonly (readonly [length: number, share: number])[];
/** `null` if there is no such number, or it is out of reach. */
export type Figure = number | null;

/** A rule that is left out has its default. */
export interface Rules {
  start?: number;
  dice?: string;
  weights?: string;
  overshoot?: string;
  chain?: boolean;
  /** The engine reads text too, and always answers with a list. */
  enter?: readonly number[] | string;
  again?: string;
  third?: string;
  bump?: boolean;
}

/** A board file in the native JSON format. */
export interface Board {
  version: number;
  name?: string;
  squares: number;
  columns?: number;
  ladders: readonly Jump[];
  snakes: readonly Jump[];
  rules?: Rules;
  labels?: Readonly<Record<number, string>>;
}

export interface Description {
  dice: number;
  faces: number[];
  totals: number[];
  needsEachDie: boolean;
  rules: string[];
}

export interface Replay {
  board: Board;
  players: number;
  rolls: readonly (readonly number[])[];
}

export interface Move {
  seat: number;
  dice: number[];
  roll: number;
  from: number;
  motion: "forward" | "bounced" | "overshot" | "notEntered" | "forfeited" | "other";
  landed: number | null;
  jumps: Jump[];
  square: number;
  bumped: number[];
  again: boolean;
  won: boolean;
}

export interface Match {
  positions: number[];
  seat: number;
  winner: number | null;
  /** The latest moves, newest first. */
  recent: Move[];
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export interface BoardPicture extends Picture {
  /** The side of a square. */
  side: number;
  /** The centre of each square, from 0. */
  places: Point[];
  /** Points along each jump, as `x,y x,y`, by the square that it starts on. */
  paths: Record<number, string>;
  /** The worker adds these to a large picture. */
  parts?: Parts;
}

export type Heat = "visits" | "turnsLeft";

export interface Plot {
  unit: string;
  bars: Distribution;
  curve: Distribution;
  marks: readonly (readonly [caption: string, length: number])[];
}

export interface Length {
  mean: Figure;
  median: Figure;
  mode: Figure;
  p90: Figure;
  p99: Figure;
}

export interface Race {
  players: number;
  wins: number[];
  rounds: Length;
  turns: { mean: Figure };
  distribution: Distribution;
}

/** A `why` is the end of a sentence, such as "is past the limit of work". */
export interface Figures {
  finishes: "always" | "sometimes" | "never";
  traps: number[];
  /** The mean turns of one player alone. */
  mean: Figure;
  whyNoMean: string | null;
  game: Race | null;
  whyNoGame: string | null;
  /** Given only if there are traps, or there is no `game`. */
  alone: Race | null;
}

export interface Hop {
  roll: number;
  square: number;
  doubles?: boolean;
}

export interface Simulation {
  games: number;
  mean: number;
  standardError: number;
  histogram: Distribution;
  wins: number[];
}

export interface Wish {
  /** The board to repair, or whose rules a new board takes. */
  board: Board;
  /** The most changes of a repair. Without it, the board is new. */
  changes?: number;
  squares?: number;
  minutes: number;
  secondsPerTurn: number;
  players: number;
  tolerance: number;
  seed: number;
}

export interface Design {
  board: Board;
  turns: number;
  changes: string[];
  /** What to loosen. It is empty unless this is only the nearest miss. */
  advice: string[];
}

export interface BuiltIn {
  id: string;
  source: string;
  board: Board;
}

/** These take a moment on any board, so the page's own thread may make them. */
export interface QuickCalls {
  builtIns(input: object): BuiltIn[];
  check(input: { board: unknown }): Board;
  describe(input: { board: Board }): Description;
  toml(input: { board: Board }): string;
  replay(input: Replay): Match;
  throw(input: { board: Board; seed: number }): number[];
  plot(input: Plot & { width: number }): Picture;
}

/** These can take seconds, so only a worker makes them. */
export interface SlowCalls {
  read(input: { file: Uint8Array }): { board: Board; remarks: string[] };
  chances(input: Replay): number[];
  picture(input: { board: Board; heat?: Heat }): BoardPicture;
  sheets(input: { board: Board; letter: boolean; ink: boolean; kit: boolean }): Picture[];
  figures(input: { board: Board; players: number }): Figures;
  effects(input: { board: Board }): { jump: Jump; adds: Figure }[];
  shortest(input: { board: Board }): Hop[] | null;
  simulate(input: { board: Board; players: number; games: number; seed: number }): Simulation;
  design(input: Wish): Design;
}

export type Calls = QuickCalls & SlowCalls;
export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>;
