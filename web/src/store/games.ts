// Saved games. Each is the engine's transcript of a match with its own copy of the board, so
// editing a board never changes a game.

import type { Act, Board, MatchState, Player, Policy, Transcript, Traps } from "ladders";
import { check, matchState, play, playerName } from "ladders";
import { randomSeed } from "../engine/engine";
import { t } from "../language";
import { route } from "../route";
import { offerRestore } from "../ui/notices";
import { CollectionWithBin, DAY_MS } from "./bin";
import { titleOf } from "./boards";
import type { Saved } from "./collection";
import { newId } from "./collection";

/** The engine's version of a transcript. */
const VERSION = 3;

export type { Player };

export interface NewGame {
  board: Board;
  players: readonly Player[];
  realDice: boolean;
  /** How the computers pick. */
  policy?: Policy;
  /** The built-in board whose `#track` link this game belongs to. */
  track?: string;
}

export type Game = NewGame & Omit<Transcript, "players">;

export function nameOf(players: readonly Player[], seat: number): string {
  return playerName(players[seat] ?? { name: "", computer: false }, seat);
}

export function transcriptOf({ board: _, players, ...rest }: Game): Transcript {
  return { ...rest, players: [...players] };
}

export function matchOf(game: Game, traps?: Traps): MatchState {
  return matchState(game.board, transcriptOf(game), traps);
}

export function isPlayerList(value: unknown): value is Player[] {
  const isPlayer = (one?: Player) =>
    typeof one?.name === "string" && typeof one.computer === "boolean";
  return Array.isArray(value) && value.every(isPlayer);
}

/** Versions 1 and 2 have no seed. */
function revive({ board: stored, track, ...rest }: Record<string, unknown>): Game {
  if (track !== undefined && typeof track !== "string") throw new TypeError();
  const board = check(stored as Board);
  return { ...play(board, { seed: randomSeed(), ...rest } as Transcript), board, track };
}

export const games = new CollectionWithBin("game", revive, VERSION);

/** The game last played through the `#track` link of that name, or else not through any. */
export function lastGame(track?: string): Saved<Game> | undefined {
  return games.all.find((game) => game.track === track);
}

export function addressOf({ id, track }: Saved<Game>): string {
  return track && lastGame(track)?.id === id ? `track=${track}` : `game=${id}`;
}

export function hasBegun({ rolls, undone = [] }: Game): boolean {
  return rolls.length + undone.length > 0;
}

export function isUnderWay(game: Game): boolean {
  return hasBegun(game) && matchOf(game).winner === null;
}

function unplayed({ board, players, realDice, policy, track }: NewGame): Game {
  const seed = randomSeed();
  return { version: VERSION, board, players, realDice, policy, track, seed, rolls: [] };
}

/** Saves a new game and returns its id. Old games that are over go to the bin. */
export function startGame(game: NewGame): string {
  // Until a game has lain for a day, another tab may still be showing it.
  const spent = games.all.filter((old) => old.updated < Date.now() - DAY_MS && !isUnderWay(old));
  const id = newId();
  games.put(id, unplayed(game));
  for (const old of spent) {
    if (hasBegun(old)) games.moveToBin(old.id);
    else games.remove(old.id);
  }
  return id;
}

/**
 * Saves `changes` to the game that was `seen`. It does nothing if another tab has changed the game
 * first, since the turn may then be someone else's.
 */
export function changeGame(seen: Saved<Game>, changes: Partial<Game>): void {
  if (games.refresh(seen.id)?.updated !== seen.updated) return;
  games.put(seen.id, { ...seen, ...changes });
}

/** Throws if the engine refuses. */
export function act(game: Saved<Game>, what: Act): void {
  changeGame(game, play(game.board, transcriptOf(game), what));
}

/** The game so far goes to the bin. Until a person rolls, it is offered back in its old place. */
export function startOver(game: Saved<Game>): void {
  if (!hasBegun(game)) return;
  const copy = newId();
  const address = route.peek().hash;
  games.bin.put(copy, game);
  changeGame(game, { ...unplayed(game), undone: [] });
  const restore = () => {
    games.put(game.id, game);
    games.bin.remove(copy);
  };
  const isPossible = () => {
    const now = games.find(game.id);
    return (
      route.value.hash === address && !!games.bin.find(copy) && !!now && !matchOf(now).can_undo
    );
  };
  const count = game.rolls.filter(Array.isArray).length;
  offerRestore(t("page-cleared", { count, title: titleOf(game.board) }), restore, isPossible);
}
