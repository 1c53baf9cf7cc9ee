// What the next game will be. Whatever has not been chosen is as in the last game.

import type { Board, Rules } from "ladders";
import { check } from "ladders";
import { refusalOf } from "../ui/words";
import { changeBoard, DEFAULT_BOARD, everyBoard, isPlayerCount, ownBoards } from "./boards";
import type { Game, Player } from "./games";
import { isPlayerList, lastGame, startGame } from "./games";
import { Setting } from "./settings";

const NEWCOMER: Player = { name: "", computer: false };

/** Changes to any board's own rules. `null` puts a rule back to its default. */
type HouseRules = { [Rule in keyof Rules]?: Rules[Rule] | null };

const chosenBoard = new Setting("board", "");
const chosenRules = new Setting<HouseRules | undefined>(
  "rules",
  undefined,
  (rules) => typeof rules === "object",
);
export const chosenPlayers = new Setting<readonly Player[] | undefined>(
  "players",
  undefined,
  (list) => isPlayerList(list) && isPlayerCount(list.length),
);
/** Those who lost their seats to a board for fewer players. */
const unseated = new Setting<readonly Player[]>("unseated", [], isPlayerList);
export const usesRealDice = new Setting<boolean | undefined>(
  "realDice",
  undefined,
  (real) => typeof real === "boolean",
);
/** The number of players that the figures of Make and Explore are for. */
export const playerCount = new Setting("playerCount", 2, isPlayerCount);

export function nextPlayers(): readonly Player[] {
  return chosenPlayers.value ?? lastGame()?.players ?? [NEWCOMER, NEWCOMER];
}

function seat(wanted: number) {
  const all = [...nextPlayers(), ...unseated.value];
  const seated = Array.from({ length: wanted }, (_, index) => all[index] ?? NEWCOMER);
  chosenPlayers.set(seated.every(({ computer }) => computer) ? seated.with(0, NEWCOMER) : seated);
  unseated.set(all.slice(wanted));
}

/** Records that a board was designed for this many players, whom it seats whenever it is chosen. */
export function designedFor(id: string, players: number): void {
  changeBoard(id, { players });
  playerCount.set(players);
  if (chosenBoard.value === id) seat(players);
}

export function chooseBoard(id: string): void {
  const players = ownBoards.find(id)?.players;
  if (players && chosenBoard.value !== id) seat(players);
  chosenBoard.set(id);
}

/** A game holds a copy of its board, which only its name ties to the original. */
function originOf({ board: { name } }: Game) {
  return everyBoard().findLast(({ board }) => board.name === name);
}

/** The board before any house rules. It has no id if only the last game still holds it. */
export function nextBoard(wanted: string): { id?: string; board: Board } | undefined {
  const find = (id: string) => everyBoard().find((entry) => entry.id === id);
  const last = lastGame();
  const lastBoard = last && (originOf(last) ?? { board: last.board });
  return find(wanted) ?? find(chosenBoard.value) ?? lastBoard ?? find(DEFAULT_BOARD);
}

function changedRules({ rules: before = {} }: Board, { rules: after = {} }: Board): HouseRules {
  const all = Object.keys({ ...before, ...after }) as (keyof Rules)[];
  const changed = all.filter((rule) => before[rule] !== after[rule]);
  return Object.fromEntries(changed.map((rule) => [rule, after[rule] ?? null]));
}

export function houseRules(): HouseRules {
  const last = lastGame();
  const origin = last && originOf(last);
  return chosenRules.value ?? (origin ? changedRules(origin.board, last.board) : {});
}

function without(rules: HouseRules, dropped: HouseRules): HouseRules {
  return Object.fromEntries(Object.entries(rules).filter(([rule]) => !(rule in dropped)));
}

/** Records the change from `shown` to `edited`. A rule that is the same as `own` is no house rule. */
export function setHouseRules(own: Board, shown: Board, edited: Board): void {
  chosenRules.set({
    ...without(houseRules(), changedRules(shown, edited)),
    ...changedRules(own, edited),
  });
}

/** A rule that has just been set on a board outranks an older house rule. */
export function dropHouseRules(before: Board, after: Board): void {
  chosenRules.set(without(houseRules(), changedRules(before, after)));
}

export function clearHouseRules(): void {
  chosenRules.set({});
}

/** `own` under the house rules. Any that it cannot take are left out, and `refusal` says why. */
export function underHouseRules(own: Board): { board: Board; refusal?: string } {
  let board = own;
  const adopt = (entries: [string, unknown][]) =>
    refusalOf(() => {
      const rules = Object.fromEntries(entries.map(([rule, value]) => [rule, value ?? undefined]));
      board = check({ ...board, rules: { ...board.rules, ...rules } });
    });
  // A quiz waits for a board that has something to ask.
  const rules = Object.entries(houseRules()).filter(([rule]) => rule !== "quiz" || own.labels);
  const refusal = rules.length > 0 ? adopt(rules) : undefined;
  if (refusal) for (const rule of rules) adopt([rule]);
  return { board, refusal };
}

/** Starts the game, and returns its id. */
export function startNextGame(id: string | undefined, game: Omit<Game, "rolls">): string {
  // From here on they cannot be told from the last game, whose board may be edited.
  chosenRules.set(houseRules());
  chosenBoard.set(id ?? "");
  return startGame(game);
}
