// Edits of the user's boards, with undo and redo for as long as the tab is open.

import type { Board } from "ladders";
import { check } from "ladders";
import { replaceAddress, route } from "../route";
import {
  changeBoard,
  findBoard,
  findBuiltIn,
  isSameBoard,
  ownBoards,
  titleOf,
  unusedName,
} from "../store/boards";
import { newId } from "../store/collection";
import { offerRestore } from "../ui/notices";
import { describeLoss } from "./edits";

const MOST_UNDOS = 200;

type Direction = "past" | "future";
type EditHistory = Record<Direction, Board[]> & { present: Board };

const histories = new Map<string, EditHistory>();

/** There is none once another tab has edited the board, since a step would wipe out its work. */
function historyOf(id: string): EditHistory | undefined {
  const history = histories.get(id);
  return isSameBoard(history?.present, ownBoards.find(id)?.board) ? history : undefined;
}

/**
 * Saves `edited` in place of `board`, or throws why not. A built-in board is copied first, so the
 * id that is returned may be new.
 */
export function edit(id: string, board: Board, edited: Board): string {
  let present = check(edited);
  if (isSameBoard(present, board)) return id;
  let [target, before] = [id, board];
  if (findBuiltIn(id)) {
    const name = unusedName(id === "empty" ? "My board" : `My ${titleOf(board)}`);
    [target, before] = [newId(), check({ ...board, name })];
    if (present.name === board.name) present = check({ ...present, name });
  }
  const past = [...(historyOf(target)?.past ?? []), before].slice(-MOST_UNDOS);
  histories.set(target, { past, present, future: [] });
  ownBoards.put(target, { ...ownBoards.find(target), board: present });
  if (target !== id) replaceAddress(`make=${target}`);
  return target;
}

/** Like `edit`, but whatever is lost is named and offered back. */
export function editWithRestore(id: string, board: Board, edited: Board): void {
  const target = edit(id, board, edited);
  const [loss, after] = [describeLoss(board, edited), findBoard(target)];
  const possible = () =>
    route.value.subject === target && isSameBoard(historyOf(target)?.present, after);
  if (loss) offerRestore(loss, () => step(target, "past"), possible);
}

export function canStep(id: string, direction: Direction): boolean {
  return Boolean(historyOf(id)?.[direction].length);
}

export function step(id: string, direction: Direction): void {
  ownBoards.refresh(id);
  const history = historyOf(id);
  const board = history?.[direction].pop();
  if (!history || !board) return;
  history[direction === "past" ? "future" : "past"].push(history.present);
  history.present = board;
  changeBoard(id, { board });
}
