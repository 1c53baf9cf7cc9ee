// Forms that do all that tapping and dragging do, for keyboards and screen readers too.

import type { Jump } from "ladders";
import { counted } from "ladders";
import { jumpsOf } from "../store/boards";
import { Entry, Form, TextField, wholeNumber } from "../ui/fields";
import { Button, Icon, IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { toast } from "../ui/notices";
import { jumpName, kindOf } from "../ui/words";
import type { Editing } from "./edits";
import { resized, withJump, withLabel, withoutJump, withoutJumps } from "./edits";

export function JumpsForm({ board, onEdit }: Editing) {
  const [jumps, more] = useLongList(jumpsOf(board));
  const add = (text: (name: string) => string) => {
    const jump: Jump = [wholeNumber(text("from"), "its start"), wholeNumber(text("to"), "its end")];
    onEdit(withJump(board, jump));
    toast(`Added a ${jumpName(jump)}.`);
  };
  return (
    <>
      <Form class="row end" onSubmit={add}>
        <Entry name="from" label="From" numeric />
        <Entry name="to" label="To" numeric />
        <button type="submit" class="button primary" aria-label="Add jump">
          Add
        </button>
      </Form>
      <ul class="chips">
        {jumps.map((jump) => (
          <li key={jump[0]}>
            <Icon name={kindOf(jump)} />
            <span class="grow">
              {jump[0]} to {jump[1]}
            </span>
            <IconButton
              icon="close"
              label={`Remove the ${jumpName(jump)}`}
              onClick={() => onEdit(withoutJump(board, jump[0]))}
            />
          </li>
        ))}
      </ul>
      {more}
      {jumps.length > 1 && (
        <Button icon="trash" label="Remove all" onClick={() => onEdit(withoutJumps(board))} />
      )}
    </>
  );
}

export function LabelsForm({ board, onEdit }: Editing) {
  const [labels, more] = useLongList(Object.entries(board.labels ?? {}));
  const add = (text: (name: string) => string) =>
    onEdit(withLabel(board, wholeNumber(text("square"), "the square"), text("words")));
  return (
    <>
      <Form class="row end label-form" onSubmit={add}>
        <Entry name="square" label="Square" numeric />
        <Entry name="words" label="Words" />
        <button type="submit" class="button primary" aria-label="Add label">
          Add
        </button>
      </Form>
      <ul class="rows">
        {labels.map(([square, words]) => (
          <li key={square}>
            <b>{square}</b>
            <bdi class="grow">{words}</bdi>
            <IconButton
              icon="close"
              label={`Remove the label of square ${square}`}
              onClick={() => onEdit(withLabel(board, Number(square), ""))}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function SizeForm({ board, onEdit }: Editing) {
  const resize = (text: string) => {
    const edited = resized(board, wholeNumber(text, "the number of squares"));
    onEdit(edited);
    const things = (of: typeof board) => jumpsOf(of).length + Object.keys(of.labels ?? {}).length;
    const lost = things(board) - things(edited);
    if (lost > 0)
      toast(`Removed ${counted(lost, "thing")} that no longer fit. Undo brings all back.`);
  };
  return (
    <>
      <TextField
        label="Name"
        value={board.name ?? ""}
        onChange={(name) => onEdit({ ...board, name: name || undefined })}
      />
      <div class="pair">
        <TextField label="Squares" numeric value={String(board.squares)} onChange={resize} />
        <TextField
          label="Squares in a row"
          numeric
          value={String(board.columns)}
          onChange={(text) =>
            onEdit({ ...board, columns: wholeNumber(text, "the length of a row") })
          }
        />
      </div>
    </>
  );
}
