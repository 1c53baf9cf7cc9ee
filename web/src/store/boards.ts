// The boards to choose from: the built-in ones, and the user's own.

import type { Board, Card, Jump, NamedBoard } from "ladders";
import { builtInBoards, changesSince, check, maxPlayers } from "ladders";
import { t } from "../language";
import { CollectionWithBin } from "./bin";
import { newId } from "./collection";

export const DEFAULT_BOARD = "classic";

const TITLES = new Map([
  ["mini", "Mini"],
  ["althoen", "Althoen"],
  ["ccc-2003", "CCC 2003"],
  ["rosetta", "Rosetta"],
  ["codewars", "Codewars"],
]);

export interface OwnBoard {
  board: Board;
  /** The number of players that it was designed for. */
  players?: number;
  /** The jumps that it had before Design or Explore adjusted it. */
  original?: Jump[];
  /** The list that it was last filled from, which may be longer than it has room for. */
  list?: Card[];
}

export function isPlayerCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= maxPlayers();
}

function isJumpList(value: unknown): value is Jump[] {
  const isSquare = (end: unknown) => typeof end === "number" && end === end >>> 0;
  const isJump = (jump: unknown) =>
    Array.isArray(jump) && jump.length === 2 && jump.every(isSquare);
  return Array.isArray(value) && value.every(isJump);
}

export const ownBoards = new CollectionWithBin<OwnBoard>(
  "board",
  ({ board, players, original, list }) => ({
    board: check(board as Board),
    players: isPlayerCount(players) ? players : undefined,
    original: isJumpList(original) ? original : undefined,
    list: Array.isArray(list) ? list.filter((card) => typeof card?.label === "string") : undefined,
  }),
);

export function changeBoard(id: string, changes: Partial<OwnBoard>): void {
  const record = ownBoards.find(id);
  if (record) ownBoards.put(id, { ...record, ...changes });
}

/** The jumps that the changes to a board are counted from, if it is adjusted now. */
export function originalOf(id: string, board: Board): Jump[] {
  return ownBoards.find(id)?.original ?? jumpsOf(board);
}

/** The changes to an adjusted board. They follow any later edit, and Undo. */
export function changesOf(id: string): string[] {
  const record = ownBoards.find(id);
  return record?.original ? changesSince(record.original, record.board) : [];
}

/** Both must have come from the engine, which writes each board in one way. */
export function isSameBoard(one: Board | undefined, other: Board | undefined): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

let known: NamedBoard[] | undefined;

export function builtIns(): NamedBoard[] {
  known ??= builtInBoards();
  return known;
}

/** The library gives the command that made `mini`, which would mean nothing here. */
export function sourceOf(id: string, source: string): string {
  if (id === "mini") return t("page-about-mini");
  return id === "empty" ? t("page-about-empty") : source;
}

export function findBuiltIn(id: string): Board | undefined {
  return builtIns().find((builtIn) => builtIn.id === id)?.board;
}

export function findBoard(id: string): Board | undefined {
  return findBuiltIn(id) ?? ownBoards.find(id)?.board;
}

/** The id of `board`, which joins the user's boards, under a name of its own, unless it is there. */
export function keepBoard(board: Board): string {
  const title = titleOf(board);
  const layout = (of: Board) => JSON.stringify({ ...of, name: undefined });
  const isNamesake = (other: string) => other === title || other.replace(/ \d+$/, "") === title;
  const twin = everyBoard().find(
    (kept) => isNamesake(titleOf(kept.board)) && layout(kept.board) === layout(board),
  );
  if (twin) return twin.id;
  const id = newId();
  ownBoards.put(id, { board: check({ ...board, name: unusedName(title) }) });
  return id;
}

/** `name`, with a number after it if a board already has it. */
export function unusedName(name: string): string {
  const taken = new Set(everyBoard().map(({ board }) => titleOf(board)));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

export function everyBoard(): { id: string; board: Board }[] {
  return [...builtIns(), ...ownBoards.all];
}

export function titleOf({ name }: Board): string {
  if (name === "classic") return t("page-classic");
  if (name === "empty") return t("page-empty");
  return name ? (TITLES.get(name) ?? name) : t("page-untitled-board");
}

/** Ordered by the square that they start on. */
export function jumpsOf({ ladders, snakes }: Board): Jump[] {
  return [...ladders, ...snakes].sort(([a], [b]) => a - b);
}
