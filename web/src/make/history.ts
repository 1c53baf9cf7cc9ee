// Edits of the user's boards, with undo and redo for as long as the tab is open.

import type { Board, Card } from "ladders";
import { check } from "ladders";
import { t } from "../language";
import { replaceAddress, route } from "../route";
import type { OwnBoard } from "../store/boards";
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
type Version = Pick<OwnBoard, "board" | "list">;
type EditHistory = Record<Direction, Version[]> & { present: Version };

const histories = new Map<string, EditHistory>();

/** There is none once another tab has edited the board, since a step would wipe out its work. */
function historyOf(id: string): EditHistory | undefined {
  const history = histories.get(id);
  return isSameBoard(history?.present.board, ownBoards.find(id)?.board) ? history : undefined;
}

/** A word that is taken off the board leaves its list too, unless only its square has gone. */
function listAfter(list: Card[] | undefined, before: Board, after: Board): Card[] | undefined {
  const [had, has] = [before, after].map(({ labels = {} }) => new Set(Object.values(labels)));
  const stays = ({ label }: Card) => has?.has(label) || !had?.has(label);
  return after.labels && (after.squares < before.squares ? list : list?.filter(stays));
}

/**
 * Saves `edited` in place of `board`, or throws why not. A built-in board is copied first, so the
 * id that is returned may be new. `filledFrom` is the list of its new words.
 */
export function edit(id: string, board: Board, edited: Board, filledFrom?: Card[]): string {
  let present = check(edited);
  if (isSameBoard(present, board) && !filledFrom) return id;
  let [target, before] = [id, board];
  if (findBuiltIn(id)) {
    const name = unusedName(
      id === "empty" ? t("page-my-board") : t("page-my-name", { title: titleOf(board) }),
    );
    [target, before] = [newId(), check({ ...board, name })];
    if (present.name === board.name) present = check({ ...present, name });
  }
  const record = ownBoards.find(target);
  const past = [...(historyOf(target)?.past ?? []), { board: before, list: record?.list }];
  const version = { board: present, list: filledFrom ?? listAfter(record?.list, board, present) };
  histories.set(target, { past: past.slice(-MOST_UNDOS), present: version, future: [] });
  ownBoards.put(target, { ...record, ...version });
  if (target !== id) replaceAddress(`${route.peek().screen === "make" ? "make" : "new"}=${target}`);
  return target;
}

/** Like `edit`, but whatever is lost is named and offered back. */
export function editWithRestore(
  id: string,
  board: Board,
  edited: Board,
  filledFrom?: Card[],
): void {
  const target = edit(id, board, edited, filledFrom);
  const [loss, after] = [describeLoss(board, edited), findBoard(target)];
  const possible = () =>
    route.value.subject === target && isSameBoard(historyOf(target)?.present.board, after);
  if (loss) offerRestore(loss, () => step(target, "past"), possible);
}

export function canStep(id: string, direction: Direction): boolean {
  return Boolean(historyOf(id)?.[direction].length);
}

export function step(id: string, direction: Direction): void {
  ownBoards.refresh(id);
  const history = historyOf(id);
  const version = history?.[direction].pop();
  if (!history || !version) return;
  history[direction === "past" ? "future" : "past"].push(history.present);
  history.present = version;
  changeBoard(id, version);
}
