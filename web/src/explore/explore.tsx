import type { Board, Race, Shading } from "ladders";
import { percent, roundUnit, sentence } from "ladders";
import { useWork } from "../engine/use-work";
import { BoardMenu } from "../make/board-picker";
import { Caveats, Headline, LengthCard, marked, Tile } from "../make/figures";
import { colorOf } from "../play/players";
import { go } from "../route";
import { jumpsOf } from "../store/boards";
import { playerCount } from "../store/next-game";
import { Setting } from "../store/settings";
import { BoardView, useZoom } from "../ui/board-view";
import { Choice, Fold } from "../ui/fields";
import { useLongList } from "../ui/long-list";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { Effects } from "./effects";
import { Simulator } from "./simulator";

const shadesTurnsLeft = new Setting("turnsLeft", false);

export function Explore({ id, board }: { id: string; board: Board }) {
  const players = playerCount.value;
  const work = useWork("figures", [board, players]);
  const figures = work.value;
  const race = figures?.race;
  return (
    <div class="page explore">
      <div class="row toolbar">
        <BoardMenu id={id} board={board} onChoose={(chosen) => go(`explore=${chosen}`)} />
      </div>
      <div class="stack">
        <Headline work={work} />
        <WorkState work={work} doing="Solving the game" />
        {figures && <Caveats figures={figures} />}
        <LengthCard work={work}>{race && <Spread race={race} />}</LengthCard>
        {race && race.players > 1 && race.wins.some((chance) => chance > 0) && <Wins race={race} />}
        <Simulator board={board} players={players} figures={figures} />
      </div>
      <div class="stack">
        <HeatMap board={board} />
        {jumpsOf(board).length > 0 && (
          <Fold title="What each jump does">
            <Effects board={board} />
          </Fold>
        )}
        <Fold title="The luckiest game">
          <Luckiest board={board} />
        </Fold>
      </div>
    </div>
  );
}

function Spread({ race }: { race: Race }) {
  const unit = roundUnit(race.players);
  return (
    <dl class="tiles">
      <Tile value={marked(race, number(race.mode))} label={`${unit}s is the likeliest length`} />
      <Tile value={marked(race, number(race.median))} label={`${unit}s or fewer, half the time`} />
      <Tile value={marked(race, number(race.p99))} label={`${unit}s or fewer, 99 times in 100`} />
    </dl>
  );
}

function Wins({ race }: { race: Race }) {
  const { wins } = race;
  return (
    <section class="card stack">
      <h2>Does going first help?</h2>
      <ol class="stack tight">
        {wins.map((chance, seat) => (
          <li key={seat} class={`win ${colorOf(seat)}`}>
            <span>Player {seat + 1}</span>
            <span class="bar" style={{ "--share": chance / (Math.max(...wins) || 1) }} />
            <b>{marked(race, percent(chance, 1))}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function HeatMap({ board }: { board: Board }) {
  const heat: Shading = shadesTurnsLeft.value ? "turnsLeft" : "visits";
  const [zoomed, zoomButton] = useZoom(board);
  const drawing = useWork("drawBoard", [board, heat]);
  return (
    <section class="card stack heat">
      <div class="card-head">
        <h2>Square by square</h2>
        {zoomButton}
      </div>
      <Choice<Shading>
        label="Shade by"
        value={heat}
        options={[
          ["visits", "Busiest squares"],
          ["turnsLeft", "Turns to go"],
        ]}
        onChange={(chosen) => shadesTurnsLeft.set(chosen === "turnsLeft")}
      />
      <BoardView drawing={drawing} zoomed={zoomed} follow={1} />
      {drawing.value?.notes.map((note) => (
        <p key={note} class="small quiet">
          {sentence(note)}
        </p>
      ))}
    </section>
  );
}

function Luckiest({ board }: { board: Board }) {
  const work = useWork("shortest", [board]);
  const [hops, more] = useLongList(work.value ?? []);
  return (
    <>
      <WorkState work={work} doing="Searching" />
      {work.value?.length === 0 && <p>No rolls lead to the last square.</p>}
      <ol class="prose">
        {hops.map(({ roll, square, doubles }, index) => (
          <li key={index}>
            Roll <b>{roll}</b>
            {doubles && " as doubles"}, to square <b>{square}</b>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
