import type { Board, Figures, Simulation } from "ladders";
import { listed, percent, roundUnit } from "ladders";
import { randomSeed } from "../engine/engine";
import { useJob } from "../engine/use-work";
import { Tile } from "../make/figures";
import { Setting } from "../store/settings";
import { Chart } from "../ui/chart";
import type { Options } from "../ui/fields";
import { Choice, Entry, Form, wholeNumber } from "../ui/fields";
import { Icon } from "../ui/icon";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";

const SIZES: Options<string> = [
  ["1,000", "1,000"],
  ["100,000", "100,000"],
  ["1,000,000", "1 million"],
  ["1,000,000,000", "1 billion"],
];

const games = new Setting("games", "1,000");

interface Props {
  board: Board;
  players: number;
  figures?: Figures;
}

export function Simulator({ board, players, figures }: Props) {
  const simulation = useJob("simulate", [board, players]);
  const start = () =>
    simulation.start(board, players, wholeNumber(games.value, "the number of games"), randomSeed());
  return (
    <section class="card stack">
      <h2>Try it by chance</h2>
      <p class="quiet">Play many games, and see how near they come to the figures above.</p>
      <Form class="stack" keep onSubmit={start}>
        <Choice label="Games" value={games.value} options={SIZES} onChange={games.set} />
        <div class="row end">
          <Entry name="games" label="Or any number" numeric setting={games} />
          <button type="submit" class="button primary">
            <Icon name="die" />
            Simulate
          </button>
        </div>
        <WorkState work={simulation} doing="Playing" />
      </Form>
      <div aria-live="polite" aria-busy={simulation.phase === "busy"}>
        {simulation.value && <Result run={simulation.value} figures={figures} />}
      </div>
    </section>
  );
}

function Result({ run, figures }: { run: Simulation; figures?: Figures }) {
  const players = run.wins.length;
  const race = figures?.race;
  const exact = race?.players === players && !race.estimated ? race : undefined;
  const curve = exact?.distribution ?? undefined;
  const unit = roundUnit(players);
  const shares = run.wins.map((wins) => percent(wins, 1));
  return (
    <div class="stack">
      <Chart players={players} bars={run.distribution} curve={curve} mean={run.mean} />
      <dl class="tiles">
        <Tile
          value={number(run.mean, 3)}
          label={`simulated, give or take ${number(run.standardError, 3)}`}
        />
        {exact?.mean && <Tile value={number(exact.mean, 3)} label={`exact average, in ${unit}s`} />}
        <Tile value={number(run.distribution.at(-1)?.[0])} label={`${unit}s in the longest game`} />
      </dl>
      <p class="small quiet">
        {run.games.toLocaleString("en")} {run.games === 1 ? "game" : "games"} played.
        {players > 1 && ` The seats won ${listed(shares, players)}.`}
      </p>
    </div>
  );
}
