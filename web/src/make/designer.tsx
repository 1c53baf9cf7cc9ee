import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, Design, Wish } from "../engine/calls";
import { randomSeed } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Choice, Entry, Form, Stepper } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import {
  contents,
  duration,
  MAX_PLAYERS,
  messageOf,
  playingTime,
  SECONDS_PER_TURN,
  sentence,
} from "../ui/words";
import { WorkState } from "../ui/work-state";

const MOST_CHANGES = 6;
/** Nobody at a table notices a miss of this share, and it lets a repair make fewer changes. */
const SLACK = 0.02;

interface Props {
  board: Board;
  players: number;
  onAccept(board: Board, wish: Wish): void;
  onClose(): void;
}

/** Asks the library for a board of a given length, and shows it before anything changes. */
export function Designer({ board, onAccept, onClose, ...initial }: Props) {
  const [players, setPlayers] = useState(initial.players);
  const [repair, setRepair] = useState(false);
  const [squares, setSquares] = useState<number>();
  const [wish, setWish] = useState<Wish>();
  const design = useWork("design", wish);

  const order = (text: string) => {
    const minutes = Number(text.replace(",", "."));
    if (!(minutes > 0 && Number.isFinite(minutes)))
      throw new Error("give the minutes as a number above 0");
    const rounds = (minutes * 60) / SECONDS_PER_TURN / players;
    setWish({
      board,
      ...(repair ? { changes: MOST_CHANGES } : { squares }),
      minutes,
      secondsPerTurn: SECONDS_PER_TURN,
      players,
      tolerance: Math.max(rounds * SLACK, 0.05),
      seed: randomSeed(),
    });
  };

  const found = design.phase === "done" && design.value;
  return (
    <Dialog title="Design a board" onClose={onClose}>
      <Form class="stack" keep onSubmit={(text) => order(text("minutes"))}>
        <div class="row end">
          <Entry name="minutes" label="Minutes" numeric initial="10" />
          <Stepper label="Players" value={players} most={MAX_PLAYERS} onChange={setPlayers} />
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
        {found && wish && <Result design={found} wish={wish} onAccept={onAccept} />}
      </div>
    </Dialog>
  );
}

function Result({
  design,
  wish,
  onAccept,
}: { design: Design; wish: Wish } & Pick<Props, "onAccept">) {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);

  const accept = () => {
    const name = wish.changes ? wish.board.name : `${duration(design.turns)} for ${wish.players}`;
    onAccept({ ...design.board, name }, wish);
  };
  const [advice] = design.advice;
  return (
    <div class="card hero" ref={panel}>
      <Thumbnail board={design.board} />
      <div class="about">
        <h3>{playingTime(design.turns, wish.players)}</h3>
        <p class="quiet">{contents(design.board)}</p>
      </div>
      {advice && <p class="caveat">This is the nearest that was found. {messageOf(advice)}</p>}
      {wish.changes && (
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
