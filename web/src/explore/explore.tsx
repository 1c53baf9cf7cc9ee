import type { Board, RaceFigures } from "ladders";
import { hasChoices, percent } from "ladders";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { BoardMenu } from "../make/board-picker";
import { Caveats, Headline, LengthCard, marked, orFewer, PlayerCount, Tile } from "../make/figures";
import { RulesInForce } from "../make/rules-form";
import { colorOf } from "../play/players";
import { go } from "../route";
import { jumpsOf } from "../store/boards";
import { nextPlayers } from "../store/next-game";
import { Fold } from "../ui/fields";

import { useLongList } from "../ui/long-list";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { Effects } from "./effects";
import { HeatMap } from "./heat-map";
import { Shorter } from "./shorter";
import { Simulator } from "./simulator";
import { Skill } from "./skill";

export function Explore({ id, board }: { id: string; board: Board }) {
  const players = nextPlayers().length;
  const work = useWork("figures", [board, players]);
  const figures = work.value;
  const race = figures?.race;
  const picks = hasChoices(board);
  return (
    <div class="page explore">
      <div class="row toolbar">
        <BoardMenu id={id} board={board} onChoose={(chosen) => go(`explore=${chosen}`)} />
        <PlayerCount />
      </div>
      <div class="stack">
        <Headline work={work} />
        <WorkState work={work} doing={t("page-solving-the-game")} />
        {figures && <Caveats figures={figures} />}
        <RulesInForce board={board} />
        {picks && <p class="small quiet">{t("page-best-play")}</p>}
        {picks && <Skill board={board} />}
        <Shorter id={id} board={board} players={players} race={race} />
        <LengthCard work={work}>{race && <Spread race={race} />}</LengthCard>
        {race && race.players > 1 && race.wins.some((chance) => chance > 0) && <Wins race={race} />}
        <Simulator board={board} players={players} figures={figures} />
      </div>
      <div class="stack">
        <HeatMap board={board} mean={figures?.mean} />
        {jumpsOf(board).length > 0 && (
          <Fold title={t("page-what-each-jump-does")}>
            <Effects board={board} />
          </Fold>
        )}
        <Fold title={t("page-the-luckiest-game")}>
          <Luckiest board={board} />
        </Fold>
      </div>
    </div>
  );
}

function Spread({ race }: { race: RaceFigures }) {
  const { players } = race;
  return (
    <dl class="tiles">
      <Tile value={marked(race, number(race.mode))} label={t("page-likeliest", { players })} />
      <Tile
        value={marked(race, number(race.median))}
        label={t("page-half-the-time", { limit: orFewer(race.median, players) })}
      />
      <Tile
        value={marked(race, number(race.p99))}
        label={t("page-99-in-100", { limit: orFewer(race.p99, players) })}
      />
    </dl>
  );
}

function Wins({ race }: { race: RaceFigures }) {
  const { wins } = race;
  return (
    <section class="card stack">
      <h2>{t("page-does-going-first-help")}</h2>
      <ol class="stack tight">
        {wins.map((chance, seat) => (
          <li key={seat} class={`win ${colorOf(seat)}`}>
            <span>{t("player-name", { number: seat + 1 })}</span>
            <span class="bar" style={{ "--share": chance / (Math.max(...wins) || 1) }} />
            <b>{marked(race, percent(chance, 1))}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Luckiest({ board }: { board: Board }) {
  const work = useWork("shortest", [board]);
  const [hops, more] = useLongList(work.value ?? []);
  return (
    <>
      <WorkState work={work} doing={t("page-searching")} />
      {work.value?.length === 0 && <p>{t("page-no-rolls-lead-to")}</p>}
      <ol class="prose">
        {hops.map(({ roll, square, doubles }, index) => (
          <li key={index}>
            {doubles
              ? t("page-roll-doubles-to", { roll, square })
              : t("page-roll-to", { roll, square })}
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
