// The words of the squares: typed one after another, or pasted as a list.

import type { Board } from "ladders";
import { questionSquares, withWordList } from "ladders";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { t } from "../language";
import { ownBoards } from "../store/boards";
import { Choice, Entry, Form, wholeNumber } from "../ui/fields";
import { Button, IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { messageOf } from "../ui/words";
import type { Editing } from "./edits";
import { withLabel } from "./edits";
import { editWithRestore } from "./history";
import { QuizSwitch } from "./rules-form";

/** Enter saves the words and moves on to the next empty square that can hold a question. */
function TypingForm({ board, onEdit }: Editing) {
  const [typed, setTyped] = useState<string>();
  const [last, setLast] = useState({ square: 0, news: "" });
  const holder = useRef<HTMLDivElement>(null);
  const empty = useMemo(
    () => questionSquares(board).filter((square) => !board.labels?.[square]),
    [board],
  );
  const square = typed ?? String(empty.find((one) => one > last.square) ?? empty[0] ?? "");
  const answer = board.answers?.[Number(square)];
  const add = (text: (name: string) => string) => {
    if (!square) throw new Error(t("page-no-empty-square"));
    if (!text("words")) throw new Error(t("page-type-words"));
    const chosen = wholeNumber(square.trim(), t("page-square"));
    onEdit(withLabel(board, chosen, text("words"), text("answer")));
    setTyped(undefined);
    setLast({
      square: chosen,
      news: t("page-square-says", { square: chosen, words: text("words") }),
    });
    holder.current?.querySelector<HTMLElement>("[name=words]")?.focus();
  };
  return (
    <div ref={holder}>
      <Form class="square-form" onSubmit={add}>
        <Entry
          name="square"
          label={t("page-square")}
          numeric
          setting={{ value: square, set: setTyped }}
        />
        <Entry name="words" label={t("page-words")} />
        <Entry key={answer} name="answer" label={t("page-answer-if-it-is")} initial={answer} />
        <button type="submit" class="button primary" aria-label={t("page-add-label")}>
          {t("page-add")}
        </button>
      </Form>
      <p class="small quiet last-added" aria-live="polite">
        {board.labels?.[last.square] ? last.news : t("page-enter-saves-and-moves")}
      </p>
    </div>
  );
}

interface ListProps {
  id: string;
  board: Board;
  text: string;
  onText(text: string): void;
}

function ListForm({ id, board, text, onText }: ListProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [shuffle, setShuffle] = useState(true);
  const [remarks, setRemarks] = useState<string[]>([]);
  useEffect(() => box.current?.focus(), []);
  const fill = () => {
    setRemarks([]);
    if (!text.trim()) throw new Error(t("page-paste-words"));
    // The words of the last list may lie under snakes that were drawn since.
    const old = new Set(ownBoards.find(id)?.list?.map(({ label }) => label));
    const others = Object.entries(board.labels ?? {}).filter(([, label]) => !old.has(label));
    const cleared = { ...board, labels: Object.fromEntries(others) };
    const filled = withWordList(cleared, text, shuffle ? randomSeed() : undefined);
    editWithRestore(id, board, filled.board, filled.list);
    setRemarks(filled.remarks);
  };
  return (
    <Form class="stack" keep onSubmit={fill}>
      <label class="field">
        <span>{t("page-a-word-on-each")}</span>
        <textarea
          ref={box}
          value={text}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
          placeholder={`${t("page-sample-words").replace(", ", "\n")}\n7 × 8\t56`}
          onPaste={({ clipboardData }) => {
            // Cells that name their squares are meant to go there.
            const first = clipboardData?.getData("text").split("\t", 1)[0]?.trim().toLowerCase();
            if (first === "square" || first === t("page-square").toLowerCase()) setShuffle(false);
          }}
        />
      </label>
      <Choice
        label={t("page-where-the-words-go")}
        value={shuffle}
        options={[
          [true, t("page-repeat-and-shuffle")],
          [false, t("page-in-order")],
        ]}
        onChange={setShuffle}
      />
      <button type="submit" class="button primary">
        {t("page-fill-the-board")}
      </button>
      {remarks.length > 0 && (
        <p class="caveat lines" role="alert">
          {messageOf(remarks.join("\n"))}
        </p>
      )}
    </Form>
  );
}

export function WordsForm({ id, ...editing }: Editing & { id: string }) {
  const { board, onEdit } = editing;
  const [labels, more] = useLongList(Object.entries(board.labels ?? {}));
  const [pasting, setPasting] = useState(false);
  const [list, setList] = useState("");
  return (
    <>
      <Choice
        label={t("page-how-to-give-the")}
        value={pasting}
        options={[
          [false, t("page-one-by-one")],
          [true, t("page-paste-a-list")],
        ]}
        onChange={setPasting}
      />
      {pasting ? (
        <ListForm id={id} board={board} text={list} onText={setList} />
      ) : (
        <TypingForm {...editing} />
      )}
      <QuizSwitch board={board} onEdit={onEdit} />
      <ul class="rows">
        {labels.map(([square, words]) => (
          <li key={square}>
            <b>{square}</b>
            <span class="grow">
              <bdi>{words}</bdi>
              {board.answers?.[Number(square)] && (
                <small>
                  {t("page-answer")} <bdi>{board.answers[Number(square)]}</bdi>
                </small>
              )}
            </span>
            <IconButton
              icon="close"
              label={t("page-remove-label", { square })}
              onClick={() => onEdit(withLabel(board, Number(square), ""))}
            />
          </li>
        ))}
      </ul>
      {more}
      {labels.length > 1 && (
        <Button
          icon="trash"
          label={t("page-remove-all-words")}
          onClick={() => onEdit({ ...board, labels: undefined, answers: undefined })}
        />
      )}
    </>
  );
}
