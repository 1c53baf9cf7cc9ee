import type { Board, RaceFigures, Way } from "ladders";
import { duration } from "ladders";
import { useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { marked } from "../make/figures";
import { go } from "../route";
import { changeBoard, keepBoard, originalOf, titleOf } from "../store/boards";

import { Button } from "../ui/icon";
import { WorkState } from "../ui/work-state";

interface Props {
  id: string;
  board: Board;
  players: number;
  race?: RaceFigures | null;
}

/** How many ways are shown at first. */
const SAMPLE = 4;

/** The quickest, the slowest and some between, since the quickest alone are all much alike. */
function sampleOf(ways: Way[]): Way[] {
  if (ways.length <= SAMPLE + 1) return ways;
  const step = (ways.length - 1) / (SAMPLE - 1);
  return Array.from({ length: SAMPLE }, (_, index) => ways[Math.round(index * step)] ?? []).flat();
}

/** The ways to make the game shorter, each with a button that sets it up. */
export function Shorter({ id, board, players, race }: Props) {
  const work = useWork("shorten", [board, players]);
  const [showsAll, setShowsAll] = useState(false);
  const ways = work.value ?? [];
  const shown = showsAll ? ways : sampleOf(ways);
  const play = (way: Way) => {
    const original = originalOf(id, board);
    const shorter = (title: string) => t("page-shorter-name", { title });
    const unnumbered = titleOf(board).replace(/ \d+$/, "");
    const name = unnumbered.endsWith(shorter("")) ? unnumbered : shorter(titleOf(board));
    const kept = keepBoard({ ...way.board, name });
    changeBoard(kept, { original });

    go(`new=${kept}`);
  };
  return (
    <section class="card stack tight" aria-busy={work.phase === "busy"}>
      <h2>{t("page-make-it-shorter")}</h2>
      <p class="small quiet">{t("page-shorter-intro", { count: players })}</p>
      <WorkState work={work} doing={t("page-trying-each-way")} />
      {work.value?.length === 0 && <p>{t("page-no-simple-change-makes")}</p>}
      <ol class="rows ways">
        {shown.map((way) => (
          <li key={way.text}>
            <span class="grow">
              <b>{marked(way.board.rules?.bump ? race : null, duration(way.turns))}</b>
              {way.text}
            </span>
            <button
              type="button"
              class="button"
              aria-label={`${t("page-play-it-so")}: ${way.text}`}
              aria-disabled={work.phase === "busy"}
              onClick={() => work.phase === "busy" || play(way)}
            >
              {t("page-play-it-so")}
            </button>
          </li>
        ))}
      </ol>
      {ways.length > SAMPLE + 1 && (
        <Button
          look="plain"
          label={showsAll ? t("page-show-fewer") : t("page-show-all-ways", { count: ways.length })}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
    </section>
  );
}
