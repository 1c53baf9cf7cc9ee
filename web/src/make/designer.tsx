import type { Board, DesignedBoard, DesignRequest } from "ladders";
import { contents, duration, maxPlayers, sentence } from "ladders";
import { useEffect, useRef, useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Choice, Entry, Form, Stepper } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import { messageOf, playingTime } from "../ui/words";
import { WorkState } from "../ui/work-state";

const MOST_CHANGES = 6;

interface Props {
  board: Board;
  players: number;
  onAccept(board: Board, request: DesignRequest): void;
  onClose(): void;
}

/** Asks the library for a board of a given length, and shows it before anything changes. */
export function Designer({ board, onAccept, onClose, ...initial }: Props) {
  const [players, setPlayers] = useState(initial.players);
  const [repair, setRepair] = useState(false);
  const [squares, setSquares] = useState<number>();
  const [request, setRequest] = useState<DesignRequest>();
  const design = useWork("design", request && [board, request]);

  const order = (text: string) => {
    const minutes = Number(text.replace(",", "."));
    if (!(minutes > 0 && Number.isFinite(minutes)))
      throw new Error("give the minutes as a number above 0");
    setRequest({
      ...(repair ? { changes: MOST_CHANGES } : { squares }),
      minutes,
      players,
      seed: randomSeed(),
    });
  };

  const found = design.phase === "done" && design.value;
  return (
    <Dialog title="Design a board" onClose={onClose}>
      <Form class="stack" keep onSubmit={(text) => order(text("minutes"))}>
        <div class="row end">
          <Entry name="minutes" label="Minutes" numeric initial="10" />
          <Stepper label="Players" value={players} most={maxPlayers()} onChange={setPlayers} />
        </div>
        <Choice
          label="Starting point"
          value={repair}
          options={[
            [false, "A new board"],
            [true, "Adjust this one"],
          ]}
          onChange={setRepair}
        />
        {!repair && (
          <Choice
            label="Squares"
            value={squares}
            options={[
              [undefined, "Any size"],
              [30, "30 squares"],
              [64, "64"],
              [100, "100"],
            ]}
            onChange={setSquares}
          />
        )}
        <button type="submit" class={found ? "button" : "button primary"}>
          <Icon name="sparkle" />
          {found ? "Design another" : "Design it"}
        </button>
      </Form>
      <WorkState work={design} doing="Searching" />
      <div aria-live="polite">
        {found && request && <Result design={found} request={request} onAccept={onAccept} />}
      </div>
    </Dialog>
  );
}

function Result({
  design,
  request,
  onAccept,
}: { design: DesignedBoard; request: DesignRequest } & Pick<Props, "onAccept">) {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);

  const accept = () => {
    const name = request.changes
      ? design.board.name
      : `${duration(design.turns)} for ${request.players}`;
    onAccept({ ...design.board, name }, request);
  };
  const [advice] = design.advice;
  return (
    <div class="card hero" ref={panel}>
      <Thumbnail board={design.board} />
      <div class="about">
        <h3>{playingTime(design.turns, request.players)}</h3>
        <p class="quiet">{contents(design.board)}</p>
      </div>
      {advice && <p class="caveat">This is the nearest that was found. {messageOf(advice)}</p>}
      {request.changes && (
        <ul class="prose">
          {design.changes.length === 0 && <li>It needs no change.</li>}
          {design.changes.map((change) => (
            <li key={change}>{sentence(change)}</li>
          ))}
        </ul>
      )}
      <Button look="primary" icon="check" label="Use this board" onClick={accept} />
    </div>
  );
}
