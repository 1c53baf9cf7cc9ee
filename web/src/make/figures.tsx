// The figures that Make and Explore both show.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Figures, Race } from "../engine/calls";
import type { Work } from "../engine/use-work";
import { Chart } from "../ui/chart";
import { Stepper } from "../ui/fields";
import {
  count,
  duration,
  listed,
  MAX_PLAYERS,
  number,
  percent,
  SECONDS_PER_TURN,
} from "../ui/words";

/** The number of players that the figures are for. */
export const playerCount = signal(2);

export function PlayerCount() {
  return (
    <Stepper
      label="Players"
      value={playerCount.value}
      most={MAX_PLAYERS}
      onChange={(players) => (playerCount.value = players)}
    />
  );
}

/** The race that was asked for, or one player's game where that has no exact answer. */
export function raceOf(figures: Figures | undefined): Race | undefined {
  return figures?.game ?? figures?.alone ?? undefined;
}

export function unitOf(players: number | undefined): string {
  return players === 1 ? "turn" : "round";
}

export function Tile({ value, label }: { value: string; label: string }) {
  return (
    <div class="tile">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Three figures that say how long the game is. */
export function Headline({ work }: { work: Work<Figures> }) {
  const figures = work.value;
  const race = raceOf(figures);
  const players = figures?.game?.players ?? playerCount.value;
  return (
    <dl class="tiles" aria-busy={work.phase === "busy"}>
      <Tile
        value={duration(figures?.game?.turns.mean)}
        label={`on average for ${count(players, "player")}`}
      />
      <Tile value={number(figures?.mean, 2)} label="turns on average, playing alone" />
      <Tile
        value={number(race?.rounds.p90)}
        label={`${unitOf(race?.players)}s or fewer, 9 times in 10`}
      />
    </dl>
  );
}

function trouble({ finishes, alone, traps, whyNoMean, whyNoGame }: Figures) {
  const cure = "Change the snakes, the dice or the rule for the last square.";
  if (finishes === "never") return `Nobody can finish this board. ${cure}`;
  if (finishes === "sometimes") {
    const where = `${traps.length > 1 ? "squares" : "square"} ${listed(traps)}`;
    const finishing = alone?.wins[0];
    const odds = finishing === undefined ? "" : `, and ${percent(1 - finishing, 1)} of them do`;
    return `Pieces can get stuck for good on ${where}${odds}. ${cure}`;
  }
  if (whyNoMean) return `The average length ${whyNoMean}.`;
  return (
    whyNoGame &&
    `The length of this race ${whyNoGame}.${alone ? " The chart is for one player." : ""}`
  );
}

/** Why a figure is missing, and what to do about it. */
export function Caveats({ figures }: { figures: Figures }) {
  const text = trouble(figures);
  return text ? <p class="caveat">{text}</p> : null;
}

/** The list of lengths stops early on a very long game, and its start alone would mislead. */
export function isWhole({ distribution, wins }: Race): boolean {
  const listed = distribution.reduce((sum, [, share]) => sum + share, 0);
  return listed >= 0.95 * wins.reduce((sum, share) => sum + share);
}

export function LengthCard({ race, children }: { race?: Race; children?: ComponentChildren }) {
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>Game length</h2>
        <PlayerCount />
      </div>
      {race &&
        (isWhole(race) ? (
          <Chart players={race.players} bars={race.distribution} mean={race.rounds.mean} />
        ) : (
          <p>These games are too long to chart.</p>
        ))}
      {children}
      <p class="small quiet">Exact figures, at {SECONDS_PER_TURN} seconds a turn.</p>
    </section>
  );
}
