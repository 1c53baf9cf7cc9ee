// The one board and the one list of players that Play, Make and Explore share. Rules belong to a
// board, and to nothing else.

import type { Board, Policy, Rules } from "ladders";
import { check } from "ladders";
import {
  changeBoard,
  DEFAULT_BOARD,
  everyBoard,
  isPlayerCount,
  isSameBoard,
  ownBoards,
} from "./boards";
import type { Player } from "./games";
import { isPlayerList, lastGame } from "./games";
import { Setting } from "./settings";

const NEWCOMER: Player = { name: "", computer: false };

/** Changes to a board's rules. `null` puts a rule back to its default. */
type HouseRules = { [Rule in keyof Rules]?: Rules[Rule] | null };

export const chosenBoard = new Setting("board", "");
/** The rules last set in Play, which are offered for other boards. */
export const houseRules = new Setting<HouseRules>("rules", {});
export const chosenPlayers = new Setting<readonly Player[] | undefined>(
  "players",
  undefined,
  (list) => isPlayerList(list) && isPlayerCount(list.length),
);
/** Those who lost their seats when the players were counted down. */
const unseated = new Setting<readonly Player[]>("unseated", [], isPlayerList);
export const usesRealDice = new Setting<boolean | undefined>(
  "realDice",
  undefined,
  (real) => typeof real === "boolean",
);

export const computerPolicy = new Setting<Policy>(
  "policy",
  "best",
  (policy) => policy === "best" || policy === "greedy",
);

export function nextPlayers(): readonly Player[] {
  return chosenPlayers.value ?? lastGame()?.players ?? [NEWCOMER, NEWCOMER];
}

export function seat(wanted: number): void {
  const all = [...nextPlayers(), ...unseated.value];
  const seated = Array.from({ length: wanted }, (_, index) => all[index] ?? NEWCOMER);
  chosenPlayers.set(seated.every(({ computer }) => computer) ? seated.with(0, NEWCOMER) : seated);
  unseated.set(all.slice(wanted));
}

/** Records that a board was designed for this many players, and seats them. */
export function designedFor(id: string, players: number): void {
  changeBoard(id, { players });
  seat(players);
}

/** A game holds a copy of its board, which only its name ties to the original. */
export function nextBoard(): string {
  const chosen = everyBoard().find(({ id }) => id === chosenBoard.value);
  const played = () => everyBoard().findLast(({ board }) => board.name === lastGame()?.board.name);
  return (chosen ?? played() ?? ownBoards.all[0])?.id ?? DEFAULT_BOARD;
}

export function rememberRules({ rules: before = {} }: Board, { rules: after = {} }: Board): void {
  const all = Object.keys({ ...before, ...after }) as (keyof Rules)[];
  const changed = all.filter((rule) => String(before[rule]) !== String(after[rule]));
  const entries = changed.map((rule) => [rule, after[rule] ?? null]);
  houseRules.set({ ...houseRules.value, ...Object.fromEntries(entries) });
}

/** `board` with the house rules added, if it can take them and they change it. */
export function underHouseRules(board: Board): Board | undefined {
  // A winning square and a quiz belong to the squares of one board.
  const { goal: _, quiz: __, ...rules } = houseRules.value;
  const added = Object.entries(rules).filter(([, value]) => value !== null);
  try {
    const ruled = check({ ...board, rules: { ...board.rules, ...Object.fromEntries(added) } });
    return isSameBoard(ruled, board) ? undefined : ruled;
  } catch {
    return undefined;
  }
}
