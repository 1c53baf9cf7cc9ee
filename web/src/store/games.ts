// Saved games. Each holds its own copy of the board, so editing a board never changes a game.

import type { Board, MatchState, Transcript } from "ladders";
import { check, replay } from "ladders";
import { Collection, newId } from "./collection";

export interface Player {
  /** It may be empty. */
  name: string;
  computer: boolean;
}

export interface Game {
  board: Board;
  players: readonly Player[];
  realDice: boolean;
  rolls: Transcript["rolls"];
  /** The built-in board whose `#track` link this game belongs to. */
  track?: string;
}

export function nameOf(players: readonly Player[], seat: number): string {
  const player = players[seat];
  // A mark that turns the direction of writing would turn the rest of the sentence too.
  const name = player?.name.replace(/\p{Bidi_Control}/gu, "").trim();
  return name || `${player?.computer ? "Computer" : "Player"} ${seat + 1}`;
}

export function transcriptOf({ players, rolls }: Game): Transcript {
  return { names: players.map((_, seat) => nameOf(players, seat)), rolls };
}

/** Throws if a roll cannot be played. */
export function matchOf(game: Game, traps?: Uint32Array): MatchState {
  return replay(game.board, transcriptOf(game), traps);
}

export const games = new Collection<Game>("game", ({ board, players, realDice, rolls, track }) => {
  const game = { board: check(board as Board), players, realDice, rolls, track } as Game;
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
