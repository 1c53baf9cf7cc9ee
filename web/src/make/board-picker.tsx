import type { Board } from "ladders";
import { contents, maxFileBytes } from "ladders";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asUtf8 } from "../engine/legacy-text";
import { work } from "../engine/thread";
import { t } from "../language";
import { builtIns, keepBoard, ownBoards, sourceOf, titleOf } from "../store/boards";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Form, Problem } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import { remark } from "../ui/notices";
import { messageOf } from "../ui/words";

interface Props {
  current?: string;
  onChoose(id: string): void;
  onClose(): void;
}

/** Adds the board of `file` to the user's, and returns its id. */
async function open(file: File, signal: AbortSignal): Promise<string> {
  // One byte past the limit is enough for the library to refuse it.
  const start = new Uint8Array(await file.slice(0, maxFileBytes() + 1).arrayBuffer());
  const { bytes, notes } = await asUtf8(start);
  const { board, remarks } = await work("read", [bytes], signal);
  remarks.unshift(...notes);
  signal.throwIfAborted();
  const id = keepBoard({ ...board, name: board.name ?? file.name.replace(/\.[^.]*$/, "") });
  if (remarks.length > 0)
    remark(`${t("page-opened", { file: file.name })}\n${remarks.map(messageOf).join("\n")}`, id);
  return id;
}

function PasteForm({ onPaste }: { onPaste(cells: string): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    // The text is not trimmed, since a tab at its start is an empty cell.
    <Form class="stack" keep onSubmit={() => onPaste(box.current?.value ?? "")}>
      <label class="field">
        <span>{t("page-cells-from-a-spreadsheet")}</span>
        <textarea ref={box} placeholder={`${t("page-from")}\t${t("page-to")}\n3\t22\n27\t1`} />
      </label>
      <button type="submit" class="button primary">
        {t("page-make-the-board")}
      </button>
    </Form>
  );
}

export function BoardPicker({ current, onChoose, onClose }: Props) {
  const fileInput = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [reading] = useState(() => new AbortController());
  const [pasting, setPasting] = useState(false);
  useLayoutEffect(() => () => reading.abort(), [reading]);

  const read = (file: File) =>
    open(file, reading.signal).then(onChoose, (error) =>
      setProblem(`${t("page-not-opened", { file: file.name })}\n${messageOf(error)}`),
    );
  const readChosen = async (input: HTMLInputElement) => {
    if (input.files?.[0]) await read(input.files[0]);
    input.value = "";
  };

  const row = ({ id, board, source }: { id: string; board: Board; source?: string }) => (
    <li key={id}>
      <button
        type="button"
        class="row grow"
        aria-current={id === current}
        onClick={() => onChoose(id)}
      >
        <Thumbnail board={board} />
        <span class="grow">
          <b>{titleOf(board)}</b>
          <small>{contents(board)}</small>
          {source && <small>{sourceOf(id, source)}</small>}
        </span>
        {id === current && <Icon name="check" />}
      </button>
    </li>
  );

  return (
    <Dialog title={t("page-choose-a-board")} onClose={onClose}>
      <div class="buttons">
        <Button
          icon="folder"
          label={t("page-open-a-board-file")}
          onClick={() => fileInput.current?.click()}
        />
        <Button label={t("page-paste-cells")} onClick={() => setPasting(!pasting)} />
      </div>
      <input
        ref={fileInput}
        type="file"
        hidden
        onChange={(event) => readChosen(event.currentTarget)}
      />
      {pasting && (
        <PasteForm onPaste={(cells) => read(new File([cells], t("page-pasted-board")))} />
      )}
      <Problem text={problem} />
      {ownBoards.all.length > 0 && (
        <>
          <h3>{t("page-your-boards")}</h3>
          <ul class="rows">{ownBoards.all.map(row)}</ul>
        </>
      )}
      <h3>{t("page-built-in")}</h3>
      <ul class="rows">{builtIns().map(row)}</ul>
    </Dialog>
  );
}

/** The board's title, as a button that opens the picker. */
export function BoardMenu(props: { id: string; board: Board; onChoose(id: string): void }) {
  const [picking, setPicking] = useState(false);
  const title = titleOf(props.board);
  const choose = (id: string) => {
    setPicking(false);
    props.onChoose(id);
  };
  return (
    <>
      <h1 class="grow">
        <button
          type="button"
          class="title"
          aria-label={t("page-title-change-board", { title })}
          onClick={() => setPicking(true)}
        >
          <bdi>{title}</bdi>
          <Icon name="down" />
        </button>
      </h1>
      {picking && (
        <BoardPicker current={props.id} onChoose={choose} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
