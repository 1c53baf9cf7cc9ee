// What the players can do to a saved game.

import { answersWrongly, counted, throwDice } from "ladders";
import { randomSeed } from "../engine/engine";
import { redirect, route } from "../route";
import { titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import { newId } from "../store/collection";
import type { Game } from "../store/games";
import { changeGame, games, hasBegun, matchOf, startGame } from "../store/games";
import { offerRestore } from "../ui/notices";

function withRoll({ rolls, wrong }: Game, dice: number[], isRight: boolean): Partial<Game> {
  return {
    rolls: [...rolls, dice],
    wrong: isRight ? wrong : [...(wrong ?? []), rolls.length],
    pending: undefined,
  };
}

function firstRolls({ rolls, wrong }: Game, count: number): Partial<Game> {
  const stillWrong = wrong?.filter((index) => index < count);
  return { rolls: rolls.slice(0, count), wrong: stillWrong, pending: undefined };
}

/** Plays `dice`, or a throw of the game's own. A person's question then waits for its answer. */
export function roll(game: Saved<Game>, dice?: number[]): void {
  const pending = dice ?? [...throwDice(game.board, randomSeed())];
  const { asking } = matchOf({ ...game, pending });
  if (asking && !game.players[asking.seat]?.computer) changeGame(game, { pending });
  else
    changeGame(
      game,
      withRoll(game, pending, !(asking && answersWrongly(game.board, randomSeed()))),
    );
}

export function answer(game: Saved<Game>, isRight: boolean): void {
  if (game.pending) changeGame(game, withRoll(game, game.pending, isRight));
}

/** How many rolls ago a person last rolled. */
function sincePerson(game: Game): number | undefined {
  const age = matchOf(game).recent.findIndex(({ seat }) => !game.players[seat]?.computer);
  return age < 0 ? undefined : age;
}

/** Takes back a person's last answer or else roll, and so the computers' rolls since. */
export function takeBack(game: Saved<Game>): void {
  const age = sincePerson(game);
  const move = age === undefined ? undefined : matchOf(game).recent[age];
  const before = firstRolls(game, Math.max(game.rolls.length - 1 - (age ?? 0), 0));
  if (game.pending) changeGame(game, { pending: undefined });
  else changeGame(game, { ...before, pending: move?.question ? move.dice : undefined });
}

/** The game so far goes to the bin. Until a person rolls, it is offered back in its old place. */
export function startOver(game: Saved<Game>): void {
  if (!hasBegun(game)) return;
  const copy = newId();
  games.bin.put(copy, game);
  changeGame(game, firstRolls(game, 0));
  const restore = () => {
    games.put(game.id, game);
    games.bin.remove(copy);
  };
  const address = route.peek().hash;
  offerRestore(
    `Cleared ${counted(game.rolls.length + (game.pending ? 1 : 0), "roll")} on ${titleOf(game.board)}.`,
    restore,
    () => {
      const now = games.find(game.id);
      return (
        route.value.hash === address &&
        !!games.bin.find(copy) &&
        !!now &&
        !now.pending &&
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
