import type { Board } from "ladders";
import { contents, maxFileBytes } from "ladders";
import { useRef, useState } from "preact/hooks";
import { work } from "../engine/thread";
import { builtIns, keepBoard, ownBoards, titleOf } from "../store/boards";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import { remark } from "../ui/notices";
import { messageOf } from "../ui/words";

const MOST_REMARKS = 3;

interface Props {
  current?: string;
  onChoose(id: string): void;
  onClose(): void;
}

/** Adds the board of `file` to the user's, and returns its id. */
async function open(file: File, signal: AbortSignal): Promise<string> {
  // One byte past the limit is enough for the library to refuse it.
  const bytes = new Uint8Array(await file.slice(0, maxFileBytes() + 1).arrayBuffer());
  const { board, remarks } = await work("read", [bytes], signal);
  signal.throwIfAborted();
  const id = keepBoard({ ...board, name: board.name ?? file.name.replace(/\.[^.]*$/, "") });
  if (remarks.length > 0) {
    const rest = remarks.length > MOST_REMARKS ? ` And ${remarks.length - MOST_REMARKS} more.` : "";
    const first = messageOf(remarks.slice(0, MOST_REMARKS).join("\n"));
    remark(`Opened ${file.name}. ${first}${rest}`, id);
  }
  return id;
}

export function BoardPicker({ current, onChoose, onClose }: Props) {
  const fileInput = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [reading] = useState(() => new AbortController());
  const leave = (id?: string) => {
    reading.abort();
    if (id) onChoose(id);
    else onClose();
  };

  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      onChoose(await open(file, reading.signal));
    } catch (error) {
      setProblem(`${file.name} could not be opened.\n${messageOf(error)}`);
    }
    input.value = "";
  };

  const row = ({ id, board, source }: { id: string; board: Board; source?: string }) => (
    <li key={id}>
      <button
        type="button"
        class="row grow"
        aria-current={id === current}
        onClick={() => leave(id)}
      >
        <Thumbnail board={board} />
        <span class="grow">
          <b>{titleOf(board)}</b>
          <small>{contents(board)}</small>
          {source && <small>{source}</small>}
        </span>
        {id === current && <Icon name="check" />}
      </button>
    </li>
  );

  return (
    <Dialog title="Choose a board" onClose={() => leave()}>
      <Button icon="folder" label="Open a board file" onClick={() => fileInput.current?.click()} />
      <input ref={fileInput} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      <Problem text={problem} />
      {ownBoards.all.length > 0 && (
        <>
          <h3>Your boards</h3>
          <ul class="rows">{ownBoards.all.map(row)}</ul>
        </>
      )}
      <h3>Built in</h3>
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
          aria-label={`${title}: change board`}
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
