import type { Board } from "ladders";
import { percent } from "ladders";
import { useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { Tile } from "../make/figures";
import { BoardView } from "../ui/board-view";
import { Switch } from "../ui/fields";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";

/** Best play against greedy play, for a board with choices. */
export function Skill({ board }: { board: Board }) {
  const work = useWork("skill", [board]);
  const { best, greedy, wins } = work.value ?? {};
  const [showsPicks, setShowsPicks] = useState(false);
  const strategy = useWork("strategy", showsPicks ? [board] : undefined);
  const labelled = strategy.value;
  const drawing = useWork("drawBoard", labelled && [labelled]);
  return (
    <section class="card stack heat">
      <h2>{t("page-skill")}</h2>
      <WorkState work={work} doing={t("page-solving-the-game")} />
      <dl class="tiles">
        <Tile value={number(best, 2)} label={t("page-skill-best")} />
        <Tile value={number(greedy, 2)} label={t("page-skill-greedy")} />
        <Tile
          value={typeof wins === "number" ? percent(wins, 0) : "–"}
          label={t("page-skill-wins")}
        />
      </dl>
      <Switch label={t("page-show-picks")} value={showsPicks} onChange={setShowsPicks} />
      <WorkState work={strategy} doing={t("page-solving-the-game")} />
      {labelled && <BoardView drawing={drawing} zoomed follow={1} />}
      {showsPicks && <p class="small quiet">{labelled?.name}</p>}
    </section>
  );
}
