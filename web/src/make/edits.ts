// Changes to a board. What they give is not yet checked: the engine does that.

import type { Board, Jump, Rules } from "ladders";
import { jumpsOf } from "../store/boards";
import { kindOf } from "../ui/words";

/** Every form of Make takes these. `onEdit` throws if the engine refuses the board. */
export interface Editing {
  board: Board;
  onEdit(board: Board): void;
}

function withJumps(board: Board, jumps: readonly Jump[]): Board {
  const ofKind = (kind: string) => jumps.filter((jump) => kindOf(jump) === kind);
  return { ...board, ladders: ofKind("ladder"), snakes: ofKind("snake") };
}

export function withoutJump(board: Board, square: number): Board {
  const others = jumpsOf(board).filter(([from]) => from !== square);
  return withJumps(board, others);
}

/** `jump` takes the place of the one from the square `replacing`. */
export function withJump(board: Board, jump: Jump, replacing = jump[0]): Board {
  if (jump[0] === jump[1]) throw new Error("a snake or ladder needs two different squares");
  return withJumps(board, [...jumpsOf(withoutJump(board, replacing)), jump]);
}

export function withoutJumps(board: Board): Board {
  return withJumps(board, []);
}

/** Empty words remove the label. */
export function withLabel(board: Board, square: number, words: string): Board {
  const { [square]: _, ...others } = board.labels ?? {};
  return { ...board, labels: words ? { ...others, [square]: words } : others };
}

export function withRules(board: Board, rules: Rules): Board {
  return { ...board, rules: { ...board.rules, ...rules } };
}

/** Jumps and labels that no longer fit are dropped, and the engine chooses the columns. */
export function resized(board: Board, squares: number): Board {
  const jumps = jumpsOf(board).filter(([from, to]) => from < squares && to <= squares);
  const labels = Object.entries(board.labels ?? {}).filter(([square]) => Number(square) <= squares);
  return {
    ...withJumps(board, jumps),
    squares,
    columns: undefined,
    labels: Object.fromEntries(labels),
  };
}
