// What happened in a match, in words.

import type { Match, Move } from "../engine/calls";
import type { Player } from "../store/games";
import { kindOf, listed } from "../ui/words";
import { nameOf } from "./players";

/** Someone who plays alone is "you", in the words of `ladders track`. */
function isAlone(players: readonly Player[]): boolean {
  return players.length === 1;
}

export function whereabouts(
  players: readonly Player[],
  { recent: [last], positions }: Match,
): string {
  if (last) {
    const who = isAlone(players) ? "You are" : `${nameOf(players, last.seat)} is`;
    return `${who} now on square ${last.square}`;
  }
  if (!isAlone(players)) return `${nameOf(players, 0)} goes first`;
  return positions[0] ? `You start on square ${positions[0]}` : "You start off the board";
}

export function victory(players: readonly Player[], winner: number): string {
  return isAlone(players) ? "You Win!" : `${nameOf(players, winner)} Wins!`;
}

const MOTIONS: Partial<Record<Move["motion"], string>> = {
  bounced: " and bounced back",
  overshot: ", too many to finish",
  notEntered: ", which does not start",
  forfeited: ", one extra roll too many",
};

export function story(players: readonly Player[], move: Move): string {
  const said = [`Rolled ${move.dice.join(" + ")}${MOTIONS[move.motion] ?? ""}.`];
  const [jump, ...more] = move.jumps;
  if (jump && more.length > 0) said.push(`${move.jumps.length} jumps in a row from ${jump[0]}!`);
  else if (jump) {
    said.push(`${kindOf(jump) === "ladder" ? "Up the ladder" : "Down the snake"} at ${jump[0]}!`);
  }
  if (move.bumped.length > 0) {
    said.push(`Bumped ${listed(move.bumped.map((seat) => nameOf(players, seat)))}!`);
  }
  if (move.again) said.push("Roll again.");
  return said.join(" ");
}
