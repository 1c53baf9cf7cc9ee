import type { Board, Figures, Simulation } from "ladders";
import { listed, percent } from "ladders";
import { randomSeed } from "../engine/engine";
import { useJob } from "../engine/use-work";
import { language, t } from "../language";
import { Tile } from "../make/figures";
import { Setting } from "../store/settings";
import { Chart } from "../ui/chart";
import type { Options } from "../ui/fields";
import { Choice, Entry, Form, wholeNumber } from "../ui/fields";
import { Icon } from "../ui/icon";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";

const sizes = (): Options<string> => [
  ["1000", number(1e3)],
  ["100000", number(1e5)],
  ["1000000", t("page-million")],
  ["1000000000", t("page-billion")],
];

const games = new Setting("games", "1000");

interface Props {
  board: Board;
  players: number;
  figures?: Figures;
}

export function Simulator({ board, players, figures }: Props) {
  const simulation = useJob("simulate", [board, players]);
  const start = () =>
    simulation.start(board, players, wholeNumber(games.value, t("page-games")), randomSeed());
  return (
    <section class="card stack">
      <h2>{t("page-try-it-by-chance")}</h2>
      <p class="quiet">{t("page-play-many-games-and")}</p>
      <Form class="stack" keep onSubmit={start}>
        <Choice
          label={t("page-games")}
          value={games.value}
          options={sizes()}
          onChange={games.set}
        />
        <div class="row end">
          <Entry name="games" label={t("page-or-any-number")} numeric setting={games} />
          <button type="submit" class="button primary">
            <Icon name="die" />
            {t("page-simulate")}
          </button>
        </div>
        <WorkState work={simulation} doing={t("page-playing")} />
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

  const shares = run.wins.map((wins) => percent(wins, 1));
  return (
    <div class="stack">
      <Chart players={players} bars={run.distribution} curve={curve} mean={run.mean} />
      <dl class="tiles">
        <Tile
          value={number(run.mean, 3)}
          label={t("page-give-or-take", { error: number(run.standardError, 3) })}
        />
        {exact?.mean && (
          <Tile value={number(exact.mean, 3)} label={t("page-exact-average", { players })} />
        )}
        <Tile
          value={number(run.distribution.at(-1)?.[0])}
          label={t("page-longest-game", { players })}
        />
      </dl>
      <p class="small quiet">
        {t("page-games-played", {
          count: run.games,
          games: run.games.toLocaleString(language.value.tag),
        })}
        {players > 1 && ` ${t("page-seats-won", { shares: listed(shares, players) })}`}
      </p>
    </div>
  );
}
