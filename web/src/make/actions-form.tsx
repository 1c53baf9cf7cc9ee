import { actionWords } from "ladders";
import { useState } from "preact/hooks";
import type { Options } from "../ui/fields";
import { Entry, Form, Select, wholeNumber } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import type { Editing } from "./edits";
import { withAction } from "./edits";

/** By the first word of an action in a board file. */
const KINDS: Options<string> = [
  ["miss", "Miss a turn"],
  ["again", "Roll again"],
  ["forward", "Go forward"],
  ["back", "Go back"],
  ["start", "Back to start"],
];
/** What the number of an action counts, and its usual value. */
const COUNTS: Record<string, [label: string, usual: string]> = {
  miss: ["Turns", "1"],
  forward: ["Steps", "3"],
  back: ["Steps", "3"],
};

/** The fields of an action, and a function that gives it as a board file has it. */
export function useActionFields(initial: string, options: Options<string> = []) {
  const [[kind = "", typed], setAction] = useState(initial.split(" "));
  const [label, usual = ""] = COUNTS[kind] ?? [];
  const count = { value: typed ?? usual, set: (text: string) => setAction([kind, text]) };
  const fields = (
    <>
      <Select
        label="Action"
        value={kind}
        options={[...options, ...KINDS]}
        onChange={(chosen) => setAction([chosen])}
      />
      {label && <Entry name="count" label={label} numeric setting={count} />}
    </>
  );
  const action = (): string =>
    label ? `${kind} ${wholeNumber(count.value.trim(), `the ${label.toLowerCase()}`)}` : kind;
  return [fields, action] as const;
}

export function ActionsForm({ board, onEdit }: Editing) {
  const [actions, more] = useLongList(Object.entries(board.actions ?? {}));
  const [fields, action] = useActionFields("miss");
  const [square, setSquare] = useState("");
  const add = () => {
    onEdit(withAction(board, wholeNumber(square.trim(), "the square"), action()));
    setSquare("");
  };
  return (
    <>
      <Form class="stack" keep onSubmit={add}>
        <div class="row end action-fields">
          <Entry
            name="square"
            label="On square"
            numeric
            setting={{ value: square, set: setSquare }}
          />
          {fields}
        </div>
        <button type="submit" class="button primary">
          Add action
        </button>
      </Form>
      <ul class="rows">
        {actions.map(([on, does]) => (
          <li key={on}>
            <b>{on}</b>
            <span class="grow">{actionWords(does)}</span>
            <IconButton
              icon="close"
              label={`Remove the action of square ${on}`}
              onClick={() => onEdit(withAction(board, Number(on), ""))}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
