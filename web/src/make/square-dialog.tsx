import { Dialog } from "../ui/dialog";
import { Entry, Form } from "../ui/fields";
import { useActionFields } from "./actions-form";
import type { Editing } from "./edits";
import { withAction, withLabel } from "./edits";

/** The words, answer and action of one square. */
export function SquareDialog(props: Editing & { square: number; onClose(): void }) {
  const { board, square, onEdit, onClose } = props;
  const [fields, action] = useActionFields(board.actions?.[square] ?? "", [["", "None"]]);
  const save = (text: (name: string) => string) => {
    const labelled = withLabel(board, square, text("words"), text("answer"));
    onEdit(withAction(labelled, square, action()));
    onClose();
  };
  return (
    <Dialog title={`Square ${square}`} onClose={onClose}>
      <Form class="stack" keep onSubmit={save}>
        <Entry name="words" label="Words" first initial={board.labels?.[square]} />
        <Entry
          name="answer"
          label="Answer, if it is a question"
          initial={board.answers?.[square]}
        />
        <div class="row end action-fields">{fields}</div>
        <button type="submit" class="button primary">
          Save
        </button>
      </Form>
    </Dialog>
  );
}
