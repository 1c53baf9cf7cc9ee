import type { Board, Figures, Simulation } from "ladders";
import { counted, listed, percent, roundUnit } from "ladders";
import { useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { useWork } from "../engine/use-work";
import type { Input } from "../engine/worker";
import { isWhole, Tile } from "../make/figures";
import { Chart } from "../ui/chart";
import { Choice } from "../ui/fields";
import { Button } from "../ui/icon";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";

const SIZES = [
  [1e3, "1,000"],
  [1e5, "100,000"],
  [1e7, "10 million"],
  [1e9, "1 billion"],
] as const;

interface Props {
  board: Board;
  players: number;
  figures?: Figures;
}

export function Simulator({ board, players, figures }: Props) {
  const [games, setGames] = useState<number>(SIZES[0][0]);
  const [run, setRun] = useState<Input<"simulate">>();
  const current = run?.[0] === board && run[1] === players ? run : undefined;
  const simulation = useWork("simulate", current);
  return (
    <section class="card stack">
      <h2>Try it by chance</h2>
      <p class="quiet">Play many games, and see how near they come to the exact curve.</p>
      <Choice label="Games" value={games} options={SIZES} onChange={setGames} />
      <Button
        look="primary"
        icon="die"
        label="Simulate"
        onClick={() => setRun([board, players, games, randomSeed()])}
      />
      <WorkState work={simulation} doing="Playing" />
      <div aria-live="polite" aria-busy={simulation.phase === "busy"}>
        {simulation.value && <Result run={simulation.value} figures={figures} />}
      </div>
    </section>
  );
}

function Result({ run, figures }: { run: Simulation; figures?: Figures }) {
  const players = run.wins.length;
  const exact = figures?.race?.players === players ? figures.race : undefined;
  const curve = exact && isWhole(exact) ? exact.distribution : undefined;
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
        <Tile value={number(exact?.mean, 3)} label={`exact average, in ${unit}s`} />
        <Tile value={number(run.distribution.at(-1)?.[0])} label={`${unit}s in the longest game`} />
      </dl>
      <p class="small quiet">
        {counted(run.games, "game")} played.
        {players > 1 && ` The seats won ${listed(shares, players)}.`}
      </p>
    </div>
  );
}
