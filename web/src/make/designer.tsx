import type { Board, DesignedBoard, DesignRequest } from "ladders";
import { contents, duration, maxPlayers, parseCount, sentence } from "ladders";
import { useEffect, useRef, useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { useJob } from "../engine/use-work";
import { t } from "../language";

import { Setting } from "../store/settings";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import type { Options } from "../ui/fields";
import { Choice, Entry, Form, Stepper } from "../ui/fields";
import { Button, Icon } from "../ui/icon";
import { playingTime } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { withRules } from "./edits";
import { RulesInForce } from "./rules-form";

type Task = "new" | "adjust" | "tape";

const tasks = (): Options<Task> => [
  ["new", t("page-a-new-board")],
  ["adjust", t("page-adjust-this-one")],
  ["tape", t("page-only-tape-over-snakes")],
];
const MOST_CHANGES = { adjust: 6, tape: 100 };

const minutes = new Setting("minutes", "10");
const size = new Setting<number | undefined>("squares", undefined, Number.isInteger);

/** `7.5` and `7,5` are decimals, and `1,000` is a thousand. */
function parseMinutes(text: string): number | undefined {
  return /^\s*\d*[.,]\d{1,2}\s*$/.test(text) ? Number(text.replace(",", ".")) : parseCount(text);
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
  const [task, setTask] = useState<Task>("new");
  const design = useJob("design", [board, task]);
  const request = design.input?.[1];
  const found = design.phase === "done" ? design.value : undefined;
  // A winning square and a quiz belong to the squares of the old board.
  const blank = withRules(board, { goal: undefined, quiz: undefined });

  const wanted = parseMinutes(minutes.value);
  const isSameOrder = request?.players === players && request.minutes === wanted;
  const fits = found && !found.advice && isSameOrder;
  // The search would find the same repair again, unless one of its changes is ruled out.
  const keep = fits && found.slightest ? [...request.keep, found.slightest] : [];
  const order = () => {
    if (!wanted) throw new Error(t("page-minutes-refused"));
    design.start(task === "new" ? blank : board, {
      ...(task === "new" ? { squares: size.value } : { changes: MOST_CHANGES[task] }),
      tape: task === "tape",
      keep,
      minutes: wanted,
      players,
      seed: randomSeed(),
    });
  };

  const hasAnother = task === "new" ? found : keep.length > 0;
  return (
    <Dialog title={t("page-design-a-board")} onClose={onClose}>
      <Form class="stack" keep onSubmit={order}>
        <Choice
          label={t("page-starting-point")}
          value={task}
          options={tasks()}
          onChange={setTask}
        />
        <div class="row end">
          <Entry
            name="minutes"
            label={task === "tape" ? t("page-minutes-at-most") : t("page-minutes")}
            numeric
            setting={minutes}
          />
          <Stepper
            label={t("page-players")}
            value={players}
            most={maxPlayers()}
            onChange={setPlayers}
          />
        </div>
        {task === "new" && (
          <>
            <Choice
              label={t("page-squares")}
              value={size.value}
              options={[
                [undefined, t("page-any-size")],
                [30, t("page-count-squares", { count: 30 })],
                [64, "64"],
                [100, "100"],
              ]}
              onChange={size.set}
            />
            <RulesInForce board={blank} />
          </>
        )}
        <button type="submit" class={found ? "button" : "button primary"}>
          <Icon name="sparkle" />
          {hasAnother ? t("page-design-another") : t("page-design-it")}
        </button>
        <WorkState work={design} doing={t("page-searching")} />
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
      : t("page-designed-name", { time: duration(design.turns), players: request.players });
    onAccept({ ...design.board, name }, request);
  };
  return (
    <div class="card hero" ref={panel}>
      <Thumbnail board={design.board} />
      <div class="about">
        <h3>{playingTime(design.turns, request.players, design.estimated)}</h3>
        <p class="quiet">{contents(design.board)}</p>
      </div>
      {design.advice && (
        <p class="caveat">
          {request.keep.length > 0
            ? t("page-no-other-way-was")
            : `${t("page-nearest")} ${sentence(design.advice)}`}
        </p>
      )}
      {request.changes && (
        <ul class="prose">
          {design.changes.length === 0 && !design.advice && <li>{t("page-it-needs-no-change")}</li>}
          {design.changes.map((change) => (
            <li key={change}>{sentence(change)}</li>
          ))}
        </ul>
      )}
      <Button look="primary" icon="check" label={t("page-use-this-board")} onClick={accept} />
    </div>
  );
}
