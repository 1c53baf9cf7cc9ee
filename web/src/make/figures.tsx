// The figures that Make and Explore both show.

import { signal } from "@preact/signals";
import type { Figures, Race } from "ladders";
import { counted, duration, maxPlayers, roundUnit, secondsPerTurn, sentence } from "ladders";
import type { ComponentChildren } from "preact";
import type { Work } from "../engine/use-work";
import { Chart } from "../ui/chart";
import { Stepper } from "../ui/fields";
import { number } from "../ui/words";

/** The number of players that the figures are for. */
export const playerCount = signal(2);

export function PlayerCount() {
  return (
    <Stepper
      label="Players"
      value={playerCount.value}
      most={maxPlayers()}
      onChange={(players) => (playerCount.value = players)}
    />
  );
}

export function Tile({ value, label }: { value: string; label: string }) {
  const [amount, unit] = value.split(" ");
  return (
    <div class="tile">
      <dt>{label}</dt>
      <dd>
        {amount}
        {unit && <small> {unit}</small>}
      </dd>
    </div>
  );
}

/** Three figures that say how long the game is. */
export function Headline({ work }: { work: Work<Figures> }) {
  const figures = work.value;
  const race = figures?.race;
  const players = race?.players ?? playerCount.value;
  return (
    <dl class="tiles" aria-busy={work.phase === "busy"}>
      <Tile
        value={race?.allTurns ? duration(race.allTurns) : "–"}
        label={`on average for ${counted(players, "player")}`}
      />
      <Tile value={number(figures?.mean, 2)} label="turns on average, playing alone" />
      <Tile value={number(race?.p90)} label={`${roundUnit(players)}s or fewer, 9 times in 10`} />
    </dl>
  );
}

/** Why a figure is missing, and what to do about it. */
export function Caveats({ figures: { traps, whyMissing } }: { figures: Figures }) {
  const cure = "Change the snakes, the dice or the rule for the last square.";
  const text = traps ? `${sentence(traps)} ${cure}` : whyMissing && sentence(whyMissing);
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
          <Chart players={race.players} bars={race.distribution} mean={race.mean} />
        ) : (
          <p>These games are too long to chart.</p>
        ))}
      {children}
      <p class="small quiet">Exact figures, at {secondsPerTurn()} seconds a turn.</p>
    </section>
  );
}
