import { actionWords } from "ladders";
import { useState } from "preact/hooks";
import { t } from "../language";
import type { Options } from "../ui/fields";
import { Entry, Form, Select, wholeNumber } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import type { Editing } from "./edits";
import { withAction } from "./edits";

/** By the first word of an action in a board file. */
const kinds = (): Options<string> => [
  ["miss", actionWords("miss 1")],
  ["again", actionWords("again")],
  ["forward", t("page-go-forward")],
  ["back", t("page-go-back")],
  ["start", actionWords("start")],
];
/** What the number of an action counts, and its usual value. */
const counts = (): Record<string, [label: string, usual: string]> => ({
  miss: [t("page-turns"), "1"],
  forward: [t("page-steps"), "3"],
  back: [t("page-steps"), "3"],
});

/** The fields of an action, and a function that gives it as a board file has it. */
export function useActionFields(initial: string, options: Options<string> = []) {
  const [[kind = "", typed], setAction] = useState(initial.split(" "));
  const [label, usual = ""] = counts()[kind] ?? [];
  const count = { value: typed ?? usual, set: (text: string) => setAction([kind, text]) };
  const fields = (
    <>
      <Select
        label={t("page-action")}
        value={kind}
        options={[...options, ...kinds()]}
        onChange={(chosen) => setAction([chosen])}
      />
      {label && <Entry name="count" label={label} numeric setting={count} />}
    </>
  );
  const action = (): string => (label ? `${kind} ${wholeNumber(count.value.trim(), label)}` : kind);
  return [fields, action] as const;
}

export function ActionsForm({ board, onEdit }: Editing) {
  const [actions, more] = useLongList(Object.entries(board.actions ?? {}));
  const [fields, action] = useActionFields("miss");
  const [square, setSquare] = useState("");
  const add = () => {
    onEdit(withAction(board, wholeNumber(square.trim(), t("page-on-square")), action()));
    setSquare("");
  };
  return (
    <>
      <Form class="stack" keep onSubmit={add}>
        <div class="row end action-fields">
          <Entry
            name="square"
            label={t("page-on-square")}
            numeric
            setting={{ value: square, set: setSquare }}
          />
          {fields}
        </div>
        <button type="submit" class="button primary">
          {t("page-add-action")}
        </button>
      </Form>
      <ul class="rows">
        {actions.map(([on, does]) => (
          <li key={on}>
            <b>{on}</b>
            <span class="grow">{actionWords(does)}</span>
            <IconButton
              icon="close"
              label={t("page-remove-action", { square: on })}
              onClick={() => onEdit(withAction(board, Number(on), ""))}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
