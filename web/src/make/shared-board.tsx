import type { Board } from "ladders";
import { contents } from "ladders";
import { useEffect, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { go } from "../route";
import { keepBoard, titleOf } from "../store/boards";
import { boardFromLink } from "../store/link";
import { nextPlayers } from "../store/next-game";
import { BoardView } from "../ui/board-view";
import { DeadEnd } from "../ui/dead-end";
import { Button } from "../ui/icon";
import { messageOf } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { Caveats, Headline } from "./figures";
import { RulesInForce } from "./rules-form";

/** `#board=CODE`. Nothing is stored until the user asks, and then as a board of its own. */
export function SharedBoard({ code }: { code: string }) {
  const [board, setBoard] = useState<Board>();
  const [problem, setProblem] = useState<string>();
  const drawing = useWork("drawBoard", board && [board]);
  const figures = useWork("figures", board && [board, nextPlayers().length]);
  useEffect(() => {
    boardFromLink(code).then(setBoard, (error) => setProblem(messageOf(error)));
  }, [code]);

  if (problem) return <DeadEnd title={t("page-this-link-cannot-be")}>{problem}</DeadEnd>;
  if (!board) return null;
  const keepFor = (screen: string) => () => go(`${screen}=${keepBoard(board)}`);
  return (
    <div class="page shared">
      <div class="stack">
        <div>
          <p class="small quiet">{t("page-a-board-shared-with")}</p>
          <h1>
            <bdi>{titleOf(board)}</bdi>
          </h1>
        </div>
        <BoardView drawing={drawing} zoomed={false} />
      </div>
      <div class="stack">
        <div class="buttons">
          <Button look="primary" icon="die" label={t("page-play-it")} onClick={keepFor("new")} />
          <Button icon="pencil" label={t("page-keep-and-edit")} onClick={keepFor("make")} />
        </div>
        <Headline work={figures} />
        <WorkState work={figures} doing={t("page-working-out-the-length")} />
        {figures.value && <Caveats figures={figures.value} />}
        <RulesInForce board={board} />
        <p class="footnote quiet">{contents(board)}</p>
      </div>
    </div>
  );
}
