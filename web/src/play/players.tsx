import type { Player } from "../store/games";

const COLORS = 8;

/** A player's initial if nobody shares it, or else the number of the seat. */
function markOf(players: readonly Player[], seat: number): string {
  const initials = players.map(({ name }) => /^[\p{L}\p{Extended_Pictographic}]/u.exec(name)?.[0]);
  const own = initials[seat]?.toUpperCase();
  const unique = own && initials.filter((other) => other?.toUpperCase() === own).length === 1;
  return unique ? own : String(seat + 1);
}

export function colorOf(seat: number): string {
  return `color-${seat % COLORS}`;
}

/** A player's piece. Its mark tells it from the others without colour. */
export function Token({ players, seat }: { players: readonly Player[]; seat: number }) {
  return (
    <span class={`token ${colorOf(seat)}`} data-mark={markOf(players, seat)} aria-hidden="true" />
  );
}
