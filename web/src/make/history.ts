// Edits of the user's boards, with undo and redo for as long as the tab is open.

import type { Board } from "ladders";
import { check } from "ladders";
import { redirect } from "../route";
import { findBuiltIn, ownBoards, titleOf, unusedName } from "../store/boards";
import { newId } from "../store/collection";

const MOST_UNDOS = 200;

type Direction = "past" | "future";

const histories = new Map<string, Record<Direction, Board[]>>();

/** Saves `edited` in place of `board`, or throws why not. A built-in board is copied first. */
export function edit(id: string, board: Board, edited: Board): void {
  let checked = check(edited);
  if (JSON.stringify(checked) === JSON.stringify(board)) return;
  let [target, before] = [id, board];
  if (findBuiltIn(id)) {
    const name = unusedName(id === "empty" ? "My board" : `My ${titleOf(board)}`);
    [target, before] = [newId(), { ...board, name }];
    if (checked.name === board.name) checked = { ...checked, name };
  }
  const past = [...(histories.get(target)?.past ?? []), before].slice(-MOST_UNDOS);
  histories.set(target, { past, future: [] });
  ownBoards.put(target, { board: checked });
  if (target !== id) redirect(`make=${target}`);
}

export function canStep(id: string, direction: Direction): boolean {
  return Boolean(histories.get(id)?.[direction].length);
}

export function step(id: string, direction: Direction): void {
  const history = histories.get(id);
  const current = ownBoards.find(id)?.board;
  const board = history?.[direction].pop();
  if (!history || !current || !board) return;
  history[direction === "past" ? "future" : "past"].push(current);
  ownBoards.put(id, { board });
}
