// Saved games. Each holds its own copy of the board, so editing a board never changes a game.

import type { Board, Match, Replay } from "../engine/calls";
import { ask } from "../engine/engine";
import { newId, Shelf } from "./shelf";

export interface Player {
  /** It may be empty. */
  name: string;
  computer: boolean;
}

export interface Game {
  board: Board;
  players: readonly Player[];
  realDice: boolean;
  rolls: Replay["rolls"];
  /** The built-in board whose `#track` link this game belongs to. */
  track?: string;
}

export function replayOf({ board, players, rolls }: Game): Replay {
  return { board, players: players.length, rolls };
}

/** Throws if a roll cannot be played. */
export function matchOf(game: Game): Match {
  return ask("replay", replayOf(game));
}

export const games = new Shelf<Game>("game", ({ board, players, realDice, rolls, track }) => {
  const game = { board: ask("check", { board }), players, realDice, rolls, track } as Game;
  const sound =
    game.players.every(
      (one) => typeof one.name === "string" && typeof one.computer === "boolean",
    ) &&
    typeof realDice === "boolean" &&
    (track === undefined || typeof track === "string");
  if (!sound) throw new TypeError();
  matchOf(game);
  return game;
});

/** Until a game has lain this long, another tab may still be showing it. */
const STALE_MS = 24 * 60 * 60 * 1000;

export function isUnderWay(game: Game): boolean {
  return game.rolls.length > 0 && matchOf(game).winner === null;
}

/** Saves a new game and returns its id. Old games that are over, or never began, make way. */
export function startGame({ board, players, realDice, track }: Omit<Game, "rolls">): string {
  const spent = games.all.filter(
    (game) => game.updated < Date.now() - STALE_MS && !isUnderWay(game),
  );
  const id = newId();
  games.put(id, { board, players, realDice, rolls: [], track });
  for (const game of spent) games.remove(game.id);
  return id;
}

/** Applies `change` to the game as it is stored now. If that throws, nothing is saved. */
export function changeGame(id: string, change: (game: Game) => Partial<Game> | undefined): void {
  const game = games.refresh(id);
  const changed = game && change(game);
  if (!changed) return;
  const next = { ...game, ...changed };
  matchOf(next);
  games.put(id, next);
}
