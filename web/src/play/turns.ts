// What the players can do to a saved game.

import { counted, throwDice } from "ladders";
import { randomSeed } from "../engine/engine";
import { redirect, route } from "../route";
import { titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import { newId } from "../store/collection";
import type { Game } from "../store/games";
import { changeGame, games, matchOf, startGame } from "../store/games";
import { offerRestore } from "../ui/notices";

/** Plays `dice`, or a throw of the game's own. */
export function roll(game: Saved<Game>, dice?: number[]): void {
  const thrown = dice ?? [...throwDice(game.board, randomSeed())];
  changeGame(game, { rolls: [...game.rolls, thrown] });
}

/** How many rolls ago a person last rolled. */
function sincePerson(game: Game): number | undefined {
  const age = matchOf(game).recent.findIndex(({ seat }) => !game.players[seat]?.computer);
  return age < 0 ? undefined : age;
}

/** Takes back the last roll of a person, and so the computers' rolls since. */
export function takeBack(game: Saved<Game>): void {
  changeGame(game, { rolls: game.rolls.slice(0, -1 - (sincePerson(game) ?? 0)) });
}

/** The game so far goes to the bin. Until a person rolls, it is offered back in its old place. */
export function startOver(game: Saved<Game>): void {
  if (game.rolls.length === 0) return;
  const copy = newId();
  games.bin.put(copy, game);
  changeGame(game, { rolls: [] });
  const restore = () => {
    games.put(game.id, game);
    games.bin.remove(copy);
  };
  const address = route.peek().hash;
  offerRestore(
    `Cleared ${counted(game.rolls.length, "roll")} on ${titleOf(game.board)}.`,
    restore,
    () => {
      const now = games.find(game.id);
      return (
        route.value.hash === address &&
        !!games.bin.find(copy) &&
        !!now &&
        sincePerson(now) === undefined
      );
    },
  );
}

/** A new game like this one, which stays among the finished games. */
export function playAgain(game: Game): void {
  const id = startGame(game);
  redirect(game.track ? `track=${game.track}` : `game=${id}`);
}
