// Changes to a board. What they give is not yet checked: the engine does that.

import type { Board, Jump, Rules } from "ladders";
import { actionWords, listed } from "ladders";
import { t } from "../language";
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
  if (jump[0] === jump[1]) throw new Error(t("page-two-squares"));
  return withJumps(board, [...jumpsOf(withoutJump(board, replacing)), jump]);
}

export function withoutJumps(board: Board): Board {
  return withJumps(board, []);
}

type BySquare = Board["labels"];

function withEntry(entries: BySquare, square: number, text: string): BySquare {
  const { [square]: _, ...others } = entries ?? {};
  return text ? { ...others, [square]: text } : others;
}

/** Empty words remove the label, and an empty answer likewise. */
export function withLabel(board: Board, square: number, words: string, answer = ""): Board {
  const answers = withEntry(board.answers, square, answer);
  return { ...board, labels: withEntry(board.labels, square, words), answers };
}

/** `action` is as in a board file. An empty one removes it. */
export function withAction(board: Board, square: number, action: string): Board {
  return { ...board, actions: withEntry(board.actions, square, action) };
}

export function withRules(board: Board, rules: Rules): Board {
  return { ...board, rules: { ...board.rules, ...rules } };
}

const LOSSES = {
  action: ["page-replaced-action", "page-removed-action"],
  label: ["page-replaced-label", "page-removed-label"],
  answer: ["page-replaced-answer", "page-removed-answer"],
} as const;
const COUNTS = {
  ladder: "count-ladders",
  snake: "count-snakes",
  action: "count-actions",
  label: "page-count-labels",
  answer: "page-count-answers",
};

/** Each thing of `before` that `after` lacks: what kind it is, and a sentence on its loss. */
function losses(before: Board, after: Board): [noun: string, sentence: string][] {
  const lost: [string, string][] = [];
  const ends = new Map(jumpsOf(after));
  for (const jump of jumpsOf(before)) {
    const [name, to] = [jumpName(jump), ends.get(jump[0])];
    const told = to
      ? t("page-replaced-jump", { old: name, new: jumpName([jump[0], to]) })
      : t("page-removed-jump", { jump: name });
    if (to !== jump[1]) lost.push([kindOf(jump), told]);
  }
  for (const noun of ["action", "label", "answer"] as const) {
    for (const [key, text] of Object.entries(before[`${noun}s`] ?? {})) {
      const square = Number(key);
      const now = after[`${noun}s`]?.[square];
      const wentWithLabel = noun === "answer" && before.labels?.[square] !== after.labels?.[square];
      if (now === text || wentWithLabel) continue;
      const words = noun === "action" ? actionWords(text) : text;
      lost.push([noun, t(LOSSES[noun][now ? 0 : 1], { words, square })]);
    }
  }
  return lost;
}

/** A sentence on what `before` has and `after` lacks, if there is anything. */
export function describeLoss(before: Board, after: Board): string | undefined {
  const lost = losses(before, after);
  if (lost.length <= 1) return lost[0]?.[1];
  const amounts = Object.entries(COUNTS).flatMap(([noun, entry]) => {
    const amount = lost.filter(([kind]) => kind === noun).length;
    return amount ? t(entry, { count: amount }) : [];
  });
  return t("page-removed", { what: listed(amounts, amounts.length) });
}
