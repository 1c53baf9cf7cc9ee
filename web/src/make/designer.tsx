import type { Board, DesignedBoard, DesignRequest } from "ladders";
import { contents, duration, maxPlayers, parseCount, sentence } from "ladders";
import { useEffect, useRef, useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { useJob } from "../engine/use-work";
import { Setting } from "../store/settings";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Choice, Entry, Form, Stepper } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import { playingTime } from "../ui/words";
import { WorkState } from "../ui/work-state";

const MOST_CHANGES = 6;

const minutes = new Setting("minutes", "10");
const size = new Setting<number | undefined>("squares", undefined, Number.isInteger);

/** `7.5` and `7,5` are decimals, and `1,000` is a thousand. */
function parseMinutes(text: string): number {
  const value = /^\d*[.,]\d{1,2}$/.test(text) ? Number(text.replace(",", ".")) : parseCount(text);
  if (!value) throw new Error("give the minutes as a number above 0, such as 10 or 7.5");
  return value;
}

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
  const design = useJob("design", board);
  const request = design.input?.[1];
  const order = (text: string) =>
    design.start(board, {
      ...(repair ? { changes: MOST_CHANGES } : { squares: size.value }),
      minutes: parseMinutes(text),
      players,
      seed: randomSeed(),
    });

  const found = design.phase === "done" && design.value;
  return (
    <Dialog title="Design a board" onClose={onClose}>
      <Form class="stack" keep onSubmit={(text) => order(text("minutes"))}>
        <div class="row end">
          <Entry name="minutes" label="Minutes" numeric setting={minutes} />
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
            value={size.value}
            options={[
              [undefined, "Any size"],
              [30, "30 squares"],
              [64, "64"],
              [100, "100"],
            ]}
            onChange={size.set}
          />
        )}
        <button type="submit" class={found ? "button" : "button primary"}>
          <Icon name="sparkle" />
          {found ? "Design another" : "Design it"}
        </button>
        <WorkState work={design} doing="Searching" />
      </Form>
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
  return (
    <div class="card hero" ref={panel}>
      <Thumbnail board={design.board} />
      <div class="about">
        <h3>{playingTime(design.turns, request.players)}</h3>
        <p class="quiet">{contents(design.board)}</p>
      </div>
      {design.advice && (
        <p class="caveat">This is the nearest that was found. {sentence(design.advice)}</p>
      )}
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
