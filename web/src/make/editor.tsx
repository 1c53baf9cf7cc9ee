import type { Board, Jump } from "ladders";
import { actionWords, sentence } from "ladders";
import { useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { jumpsOf } from "../store/boards";
import { BoardView } from "../ui/board-view";
import { IconButton } from "../ui/icon";
import { useHeldBack } from "../ui/use-held-back";
import { jumpName, refusalOf } from "../ui/words";
import type { Editing } from "./edits";
import { describeLoss, withJump, withoutJump } from "./edits";
import { SquareDialog } from "./square-dialog";
import { TouchLayer } from "./touch-layer";

interface Props extends Editing {
  zoomed: boolean;
  /** Whether the figures of the last edit are still to come. */
  solving: boolean;
}

/** The board to tap and drag on, with a line that says what will happen or just did. */
export function Editor({ board, zoomed, solving, onEdit }: Props) {
  // Laying out the board takes most of a frame, so the figures go first.
  const drawing = useWork("drawBoard", [useHeldBack(board, solving)]);
  const [picked, setPicked] = useState<number>();
  const [cursor, setCursor] = useState<number>();
  const [labelling, setLabelling] = useState<number>();
  const [outcome, setOutcome] = useState<{ text: string; refused?: boolean; jumps: string }>();

  const jumps = jumpsOf(board);
  const chosen = picked !== undefined && picked <= board.squares ? picked : undefined;
  const jumpAt = (square: number) =>
    jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square);

  const change = (text: string, make: () => Board) => {
    let after = board;
    const refusal = refusalOf(() => {
      const edited = make();
      onEdit(edited);
      after = edited;
    });
    setPicked(undefined);
    setOutcome({ text: refusal ?? text, refused: Boolean(refusal), jumps: jumpsOf(after).join() });
  };
  const tap = (square: number) => {
    setOutcome(undefined);
    if (chosen === undefined || chosen === square) return setPicked(chosen ? undefined : square);
    const jump: Jump = [chosen, square];
    const loss = describeLoss(board, withJump(board, jump));
    change(
      loss
        ? `${loss} ${t("page-undo-brings-back")}`
        : t("page-added-jump", { jump: jumpName(jump) }),
      () => withJump(board, jump),
    );
  };
  const remove = (square: number) => {
    const jump = jumpAt(square);
    if (jump)
      change(t("page-removed-jump", { jump: jumpName(jump) }), () => withoutJump(board, jump[0]));
  };
  const moveCursor = (square: number | undefined) => {
    setOutcome(undefined);
    setCursor(square);
  };

  const about = (square: number) => {
    const [jump, action] = [jumpAt(square), board.actions?.[square]];
    const has = action ? actionWords(action) : jump && jumpName(jump);
    return has
      ? t("page-square-has", { square, feature: has })
      : sentence(t("page-square-number", { square }));
  };
  const hint = () => {
    if (cursor !== undefined && cursor !== chosen) {
      return `${about(cursor)} ${chosen ? t("page-enter-leads", { square: chosen }) : t("page-enter-starts")}`;
    }
    return chosen ? `${about(chosen)} ${t("page-tap-where")}` : t("page-how-to-edit");
  };
  // After an undo, or an edit elsewhere, the news is no longer true.
  const news = outcome?.jumps === jumps.join() ? outcome : undefined;
  const chosenJump = chosen && jumpAt(chosen);

  return (
    <div class="editor">
      <BoardView
        drawing={drawing}
        zoomed={zoomed}
        follow={cursor ?? (outcome || chosen ? undefined : 1)}
        overlay={(picture) => (
          <TouchLayer
            picture={picture}
            squares={board.squares}
            jumps={jumps}
            chosen={chosen}
            cursor={cursor}
            onCursor={moveCursor}
            onTap={tap}
            onCancel={() => setPicked(undefined)}
            onRemove={remove}
            onDrag={(old, moved) =>
              change(t("page-moved-jump", { jump: jumpName(moved) }), () =>
                withJump(board, moved, old[0]),
              )
            }
          />
        )}
      />
      <div class={news?.refused ? "hint refused" : "hint"}>
        <p class="grow" aria-live="polite">
          {news?.text ?? hint()}
        </p>
        {chosen && (
          <IconButton
            icon="pencil"
            label={t("page-words-or-action", { square: chosen })}
            onClick={() => setLabelling(chosen)}
          />
        )}
        {chosenJump && (
          <IconButton
            icon="trash"
            label={t("page-remove-jump", { jump: jumpName(chosenJump) })}
            onClick={() => remove(chosen)}
          />
        )}
      </div>
      {labelling && (
        <SquareDialog
          board={board}
          square={labelling}
          onEdit={(edited) => {
            onEdit(edited);
            setPicked(undefined);
          }}
          onClose={() => setLabelling(undefined)}
        />
      )}
    </div>
  );
}
