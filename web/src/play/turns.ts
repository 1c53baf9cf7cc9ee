// What the players can do to a saved game.

import { throwDice } from "ladders";
import { randomSeed } from "../engine/engine";
import type { Saved } from "../store/collection";
import type { Game } from "../store/games";
import { changeGame, matchOf } from "../store/games";

/**
 * Plays `dice`, or a throw of the game's own. It does nothing if another tab has moved first,
 * since the roll may then belong to someone else.
 */
export function roll(seen: Saved<Game>, dice?: number[]): void {
  changeGame(seen.id, ({ board, rolls }) => {
    if (rolls.length !== seen.rolls.length) return undefined;
    return { rolls: [...rolls, dice ?? [...throwDice(board, randomSeed())]] };
  });
}

/** Takes back the last roll of a person, and so the computers' rolls since. */
export function takeBack(id: string): void {
  changeGame(id, (game) => {
    const byPerson = matchOf(game).recent.findIndex(({ seat }) => !game.players[seat]?.computer);
    return { rolls: game.rolls.slice(0, -1 - Math.max(byPerson, 0)) };
  });
}

export function setRolls(id: string, rolls: Game["rolls"]): void {
  changeGame(id, () => ({ rolls }));
}
