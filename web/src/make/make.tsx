import type { Board, DesignRequest } from "ladders";
import { useEffect, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { go, redirect } from "../route";
import {
  changeBoard,
  changesOf,
  DEFAULT_BOARD,
  jumpsOf,
  keepBoard,
  originalOf,
  ownBoards,
  titleOf,
  unusedName,
} from "../store/boards";
import { designedFor, nextPlayers } from "../store/next-game";
import { loadPictures, picturesOf } from "../store/pictures";
import { useZoom } from "../ui/board-view";
import { Fold } from "../ui/fields";
import { Button, IconButton } from "../ui/icon";
import { useUndoKeys } from "../ui/use-keys";
import { number } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { ActionsForm } from "./actions-form";
import { JumpsForm, SizeForm } from "./board-forms";
import { BoardMenu } from "./board-picker";
import { ChangeCard } from "./changes";
import { Designer } from "./designer";
import { Editor } from "./editor";
import { Caveats, Headline, LengthCard, PlayerCount } from "./figures";
import { canStep, edit, editWithRestore, step } from "./history";
import { PicturesForm } from "./pictures-form";
import { Print } from "./print";
import { RulesForm, rulesNote } from "./rules-form";
import { Share, saveFile } from "./share";
import { Warnings } from "./warnings";
import { WordsForm } from "./words-form";

const show = (id: string) => go(`make=${id}`);

function remove(id: string, board: Board) {
  ownBoards.discard(id, t("page-deleted-board", { title: titleOf(board) }), () => show(id));
  redirect(`make=${ownBoards.all[0]?.id ?? DEFAULT_BOARD}`);
}

export function Make({ id, board }: { id: string; board: Board }) {
  const figures = useWork("figures", [board, nextPlayers().length]);
  const [zoomed, zoomButton] = useZoom(board);
  const [dialog, setDialog] = useState<"designer" | "share" | "print">();

  const editing = { board, onEdit: (edited: Board) => editWithRestore(id, board, edited) };

  const close = () => setDialog(undefined);
  const [undo, redo] = [() => step(id, "past"), () => step(id, "future")];
  useUndoKeys(undo, redo);
  useEffect(() => {
    loadPictures();
  }, [dialog]);

  const accept = (designed: Board, request: DesignRequest) => {
    close();
    const original = originalOf(id, board);
    const target = request.changes ? edit(id, board, designed) : keepBoard(designed);
    if (request.changes) changeBoard(target, { original });
    designedFor(target, request.players);
    if (!request.changes) show(target);
  };
  const copy = () =>
    show(keepBoard({ ...board, name: unusedName(t("page-copy-name", { title: titleOf(board) })) }));

  return (
    <div class="page make">
      <div class="stack tight stage">
        <div class="row toolbar">
          <BoardMenu id={id} board={board} onChoose={show} />
          <IconButton
            icon="undo"
            label={t("page-undo")}
            idle={!canStep(id, "past")}
            onClick={undo}
          />
          <IconButton
            icon="redo"
            label={t("page-redo")}
            idle={!canStep(id, "future")}
            onClick={redo}
          />
          {zoomButton}
        </div>
        <Editor
          board={board}
          onEdit={(edited) => edit(id, board, edited)}
          zoomed={zoomed}
          solving={figures.phase === "busy"}
        />
      </div>
      <div class="stack">
        <Headline work={figures} />
        <WorkState work={figures} doing={t("page-working-out-the-length")} />
        {figures.value && <Caveats figures={figures.value} />}
        <Warnings board={board} />
        <div class="actions">
          <Button
            look="primary"
            icon="die"
            label={t("page-play-it")}
            onClick={() => go(`new=${id}`)}
          />
          <Button icon="sparkle" label={t("page-design")} onClick={() => setDialog("designer")} />
          <Button icon="share" label={t("page-share")} onClick={() => setDialog("share")} />
          <Button icon="save" label={t("page-save-file")} onClick={() => saveFile(board)} />
          <Button icon="print" label={t("page-print")} onClick={() => setDialog("print")} />
        </div>
        <ChangeCard changes={changesOf(id)} />
        <Fold title={t("page-snakes-and-ladders")} note={number(jumpsOf(board).length)}>
          <JumpsForm {...editing} />
        </Fold>
        <Fold
          title={t("page-words-and-questions")}
          note={number(Object.keys(board.labels ?? {}).length)}
        >
          <WordsForm {...editing} id={id} />
        </Fold>
        <Fold
          title={t("page-action-squares")}
          note={number(Object.keys(board.actions ?? {}).length)}
        >
          <ActionsForm {...editing} />
        </Fold>
        <Fold title={t("page-pictures-for-printing")} note={number(picturesOf(board).length)}>
          <PicturesForm id={id} board={board} />
        </Fold>
        <Fold title={t("page-house-rules")} note={rulesNote(board)}>
          <RulesForm {...editing} />
        </Fold>
        <Fold
          title={t("page-name-and-size")}
          note={t("page-count-squares", { count: board.squares })}
        >
          <SizeForm {...editing} />
        </Fold>
        <LengthCard work={figures} counter={<PlayerCount />} />
        <div class="buttons">
          <Button
            look="plain"
            icon="plus"
            label={t("page-blank-board")}
            onClick={() => show("empty")}
          />
          {ownBoards.find(id) && (
            <>
              <Button look="plain" label={t("page-make-a-copy")} onClick={copy} />
              <Button
                look="plain"
                icon="trash"
                label={t("page-delete-board")}
                onClick={() => remove(id, board)}
              />
            </>
          )}
        </div>
      </div>
      {dialog === "designer" && (
        <Designer board={board} players={nextPlayers().length} onAccept={accept} onClose={close} />
      )}
      {dialog === "share" && <Share board={board} onClose={close} />}
      {dialog === "print" && <Print id={id} board={board} onClose={close} />}
    </div>
  );
}
