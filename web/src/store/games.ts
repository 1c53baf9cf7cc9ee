// Saved games. Each holds its own copy of the board, so editing a board never changes a game.

import type { Board, MatchState, Transcript } from "ladders";
import { check, replay } from "ladders";
import { CollectionWithBin, DAY_MS } from "./bin";
import type { Saved } from "./collection";
import { newId } from "./collection";

export interface Player {
  /** It may be empty. */
  name: string;
  computer: boolean;
}

export interface Game extends Omit<Transcript, "names"> {
  board: Board;
  players: readonly Player[];
  realDice: boolean;
  /** The built-in board whose `#track` link this game belongs to. */
  track?: string;
}

export function nameOf(players: readonly Player[], seat: number): string {
  const player = players[seat];
  // A mark that turns the direction of writing would turn the rest of the sentence too.
  const name = player?.name.replace(/\p{Bidi_Control}/gu, "").trim();
  return name || `${player?.computer ? "Computer" : "Player"} ${seat + 1}`;
}

export function transcriptOf({ players, rolls, wrong, pending }: Game): Transcript {
  return { names: players.map((_, seat) => nameOf(players, seat)), rolls, wrong, pending };
}

/** Throws if a roll cannot be played. */
export function matchOf(game: Game, traps?: Uint32Array): MatchState {
  return replay(game.board, transcriptOf(game), traps);
}

export function isPlayerList(value: unknown): value is Player[] {
  const isPlayer = (one?: Player) =>
    typeof one?.name === "string" && typeof one.computer === "boolean";
  return Array.isArray(value) && value.every(isPlayer);
}

export const games = new CollectionWithBin<Game>(
  "game",
  ({ board, players, realDice, rolls, wrong, pending, track }) => {
    const sound =
      isPlayerList(players) &&
      typeof realDice === "boolean" &&
      (track === undefined || typeof track === "string");
    if (!sound) throw new TypeError();
    const game = {
      board: check(board as Board),
      players,
      realDice,
      rolls,
      wrong,
      pending,
      track,
    } as Game;
    matchOf(game);
    return game;
  },
);

/** The game last played through the `#track` link of that name, or else not through any. */
export function lastGame(track?: string): Saved<Game> | undefined {
  return games.all.find((game) => game.track === track);
}

export function addressOf({ id, track }: Saved<Game>): string {
  return track && lastGame(track)?.id === id ? `track=${track}` : `game=${id}`;
}

export function hasBegun({ rolls, pending }: Game): boolean {
  return rolls.length > 0 || Boolean(pending);
}

export function isUnderWay(game: Game): boolean {
  return hasBegun(game) && matchOf(game).winner === null;
}

/** Saves a new game and returns its id. Old games that are over, or never began, make way. */
export function startGame({ board, players, realDice, track }: Omit<Game, "rolls">): string {
  // Until a game has lain for a day, another tab may still be showing it.
  const spent = games.all.filter((game) => game.updated < Date.now() - DAY_MS && !isUnderWay(game));
  const id = newId();
  games.put(id, { board, players, realDice, rolls: [], track });
  for (const game of spent) games.remove(game.id);
  return id;
}

/**
 * Saves `changes` to the game that was `seen`, or throws if a roll cannot be played. It does nothing
 * if another tab has changed the game first, since the turn may then be someone else's.
 */
export function changeGame(seen: Saved<Game>, changes: Partial<Game>): void {
  if (games.refresh(seen.id)?.updated !== seen.updated) return;
  const next = { ...seen, ...changes };
  matchOf(next);
  games.put(seen.id, next);
}
