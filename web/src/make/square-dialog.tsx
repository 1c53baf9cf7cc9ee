import { t } from "../language";
import { Dialog } from "../ui/dialog";
import { Entry, Form } from "../ui/fields";
import { useActionFields } from "./actions-form";
import type { Editing } from "./edits";
import { withAction, withLabel } from "./edits";

/** The words, answer and action of one square. */
export function SquareDialog(props: Editing & { square: number; onClose(): void }) {
  const { board, square, onEdit, onClose } = props;
  const [fields, action] = useActionFields(board.actions?.[square] ?? "", [["", t("page-none")]]);
  const save = (text: (name: string) => string) => {
    const labelled = withLabel(board, square, text("words"), text("answer"));
    onEdit(withAction(labelled, square, action()));
    onClose();
  };
  return (
    <Dialog title={t("page-square-number", { square })} onClose={onClose}>
      <Form class="stack" keep onSubmit={save}>
        <Entry name="words" label={t("page-words")} first initial={board.labels?.[square]} />
        <Entry name="answer" label={t("page-answer-if-it-is")} initial={board.answers?.[square]} />
        <div class="row end action-fields">{fields}</div>
        <button type="submit" class="button primary">
          {t("page-save")}
        </button>
      </Form>
    </Dialog>
  );
}
