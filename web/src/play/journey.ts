// The animation of a move. The engine says which squares the piece passes.

import type { DrawnBoard, Point, ToldMove } from "ladders";
import { placeOf } from "../ui/board-view";

const HOP_MS = 170;
const LONGEST_WALK_MS = 1300;
const PAUSE_MS = 220;
export const SLIDE_MS = 750;
const MOST_HOPS = 24;
const MOST_SLIDES = 4;

export interface Waypoint {
  point: Point;
  /** Milliseconds since the move began. */
  time: number;
  /** Whether the piece is in the air. */
  lifted?: boolean;
}

/** Evenly spaced squares of a long walk, ending with its last. */
function thinned(squares: number[]): number[] {
  const stride = Math.ceil(squares.length / MOST_HOPS);
  return squares.filter((_, index) => (squares.length - 1 - index) % stride === 0);
}

function pathOf(picture: DrawnBoard, square: number): Point[] {
  const points = (picture.paths[square] ?? "").matchAll(/(\S+),(\S+)/g);
  return Array.from(points, ([, x, y]) => [Number(x), Number(y)]);
}

/** Hops from square to square, then a slide along each snake or ladder as it is drawn. */
export function journey(picture: DrawnBoard, move: ToldMove): Waypoint[] {
  let here = placeOf(picture, move.from);
  let time = 0;
  const route: Waypoint[] = [{ point: here, time }];
  const reach = (point: Point, taking: number, lifted?: boolean) => {
    here = point;
    time += taking;
    route.push({ point, time, lifted });
  };
  const hop = (square: number, taking: number) => {
    const [x, y] = placeOf(picture, square);
    reach([(here[0] + x) / 2, (here[1] + y) / 2 - picture.side * 0.3], taking / 2, true);
    reach([x, y], taking / 2);
  };

  const walked = thinned(move.path);
  for (const square of walked) hop(square, Math.min(HOP_MS, LONGEST_WALK_MS / walked.length));
  const slides = move.jumps.slice(0, MOST_SLIDES);
  for (const [from, to] of slides) {
    reach(here, PAUSE_MS);
    const path = [...pathOf(picture, from), placeOf(picture, to)];
    for (const point of path) reach(point, SLIDE_MS / path.length);
  }
  // A piece that stays or is sent back, or whose chain is too long to follow, leaps to its square.
  const shown = slides.at(-1)?.[1] ?? walked.at(-1);
  if (shown !== move.square) hop(move.square, move.square === move.from ? 2 * HOP_MS : SLIDE_MS);
  return route;
}
