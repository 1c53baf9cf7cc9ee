// Changes to a board. What they give is not yet checked: the engine does that.

import type { Board, Jump, Rules } from "ladders";
import { check, counted, listed } from "ladders";
import { jumpsOf } from "../store/boards";
import { jumpName, kindOf } from "../ui/words";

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

/** Jumps and labels that no longer fit are dropped. Rows keep their length only if it was chosen. */
export function resized(board: Board, squares: number): Board {
  const jumps = jumpsOf(board).filter(([from, to]) => from < squares && to <= squares);
  const labels = Object.entries(board.labels ?? {}).filter(([square]) => Number(square) <= squares);
  const isUsual = check({ ...board, columns: undefined }).columns === board.columns;
  return {
    ...withJumps(board, jumps),
    squares,
    columns: isUsual ? undefined : board.columns,
    labels: Object.fromEntries(labels),
  };
}

/** A sentence on the jumps and labels of `before` that `after` lacks, if there are any. */
export function describeLoss(before: Board, after: Board): string | undefined {
  const ends = new Map(jumpsOf(after));
  const jumps = jumpsOf(before).filter(([from, to]) => ends.get(from) !== to);
  const labels = Object.entries(before.labels ?? {}).filter(
    ([square, words]) => after.labels?.[Number(square)] !== words,
  );
  const [[jump], [label]] = [jumps, labels];
  if (jumps.length + labels.length > 1) {
    const ladders = jumps.filter((lost) => kindOf(lost) === "ladder").length;
    const amounts = { ladder: ladders, snake: jumps.length - ladders, label: labels.length };
    const lost = Object.entries(amounts).flatMap(([noun, amount]) =>
      amount ? counted(amount, noun) : [],
    );
    return `Removed ${listed(lost, lost.length)}.`;
  }
  if (jump) {
    const to = ends.get(jump[0]);
    return to
      ? `Replaced the ${jumpName(jump)} with a ${jumpName([jump[0], to])}.`
      : `Removed the ${jumpName(jump)}.`;
  }
  if (!label) return undefined;
  const verb = after.labels?.[Number(label[0])] ? "Replaced" : "Removed";
  return `${verb} the label “${label[1]}” of square ${label[0]}.`;
}
