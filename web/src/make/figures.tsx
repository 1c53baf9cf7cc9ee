// The figures that Make and Explore both show.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Distribution, Figures, Length } from "../engine/calls";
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

export interface Lengths {
  players: number;
  unit: "turn" | "round";
  length: Length;
  distribution: Distribution;
}

/** Those of the race, or those of one player where the race has no exact answer. */
export function lengthsOf({ game, turns, distribution }: Figures): Lengths {
  if (!game || game.players === 1) return { players: 1, unit: "turn", length: turns, distribution };
  return { ...game, unit: "round", length: game.rounds };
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
  const { length, unit = "round" } = figures ? lengthsOf(figures) : {};
  const players = figures?.game?.players ?? playerCount.value;
  return (
    <dl class="tiles" aria-busy={work.phase === "busy"}>
      <Tile
        value={duration(figures?.game?.turns.mean)}
        label={`on average for ${count(players, "player")}`}
      />
      <Tile value={number(figures?.turns.mean, 2)} label="turns on average, playing alone" />
      <Tile value={number(length?.p90)} label={`${unit}s or fewer, 9 times in 10`} />
    </dl>
  );
}

function trouble({ finishes, finish_probability, traps, whyNoMean, whyNoGame }: Figures) {
  const cure = "Change the snakes, the dice or the rule for the last square.";
  if (finishes === "never") return `Nobody can finish this board. ${cure}`;
  if (finishes === "sometimes") {
    const where = `${traps.length > 1 ? "squares" : "square"} ${listed(traps)}`;
    const odds =
      finish_probability === null ? "" : `, and ${percent(1 - finish_probability, 1)} do`;
    return `A piece can get stuck for good on ${where}${odds}. ${cure}`;
  }
  if (whyNoMean) return `The average length ${whyNoMean}.`;
  return whyNoGame && `The length for several players ${whyNoGame}, so the figures are for one.`;
}

/** Why a figure is missing, and what to do about it. */
export function Caveats({ figures }: { figures: Figures }) {
  const text = trouble(figures);
  return text ? <p class="caveat">{text}</p> : null;
}

/** The list of lengths stops early on a very long game, and its start alone would mislead. */
export function isWhole({ finishes }: Figures, distribution: Distribution): boolean {
  return finishes !== "always" || distribution.reduce((sum, [, share]) => sum + share, 0) > 0.95;
}

export function LengthCard({
  figures,
  children,
}: {
  figures?: Figures;
  children?: ComponentChildren;
}) {
  const lengths = figures && lengthsOf(figures);
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>Game length</h2>
        <PlayerCount />
      </div>
      {lengths &&
        (isWhole(figures, lengths.distribution) ? (
          <Chart players={lengths.players} bars={lengths.distribution} mean={lengths.length.mean} />
        ) : (
          <p>These games are too long to chart.</p>
        ))}
      {children}
      <p class="small quiet">Exact figures, at {SECONDS_PER_TURN} seconds a turn.</p>
    </section>
  );
}
