// Forms that do all that tapping and dragging do, for keyboards and screen readers too.

import type { Jump } from "ladders";
import { resized } from "ladders";
import { useState } from "preact/hooks";
import { t } from "../language";
import { jumpsOf } from "../store/boards";
import { Entry, Form, TextField, wholeNumber } from "../ui/fields";
import { Button, Icon, IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { jumpName, kindOf } from "../ui/words";
import type { Editing } from "./edits";
import { withJump, withoutJump, withoutJumps } from "./edits";

export function JumpsForm({ board, onEdit }: Editing) {
  const [jumps, more] = useLongList(jumpsOf(board));
  const [news, setNews] = useState("");
  const add = (text: (name: string) => string) => {
    const jump: Jump = [
      wholeNumber(text("from"), t("page-from")),
      wholeNumber(text("to"), t("page-to")),
    ];
    onEdit(withJump(board, jump));
    setNews(t("page-added-jump", { jump: jumpName(jump) }));
  };
  return (
    <>
      <Form class="row end" onSubmit={add}>
        <Entry name="from" label={t("page-from")} numeric />
        <Entry name="to" label={t("page-to")} numeric />
        <button type="submit" class="button primary" aria-label={t("page-add-jump")}>
          {t("page-add")}
        </button>
      </Form>
      <p class="unseen" aria-live="polite">
        {news}
      </p>
      <ul class="chips">
        {jumps.map((jump) => (
          <li key={jump[0]}>
            <Icon name={kindOf(jump)} />
            <span class="grow">{t("page-jump-ends", { from: jump[0], to: jump[1] })}</span>
            <IconButton
              icon="close"
              label={t("page-remove-jump", { jump: jumpName(jump) })}
              onClick={() => onEdit(withoutJump(board, jump[0]))}
            />
          </li>
        ))}
      </ul>
      {more}
      {jumps.length > 1 && (
        <Button
          icon="trash"
          label={t("page-remove-all")}
          onClick={() => onEdit(withoutJumps(board))}
        />
      )}
    </>
  );
}

export function SizeForm({ board, onEdit }: Editing) {
  const resize = (text: string) => onEdit(resized(board, wholeNumber(text, t("page-squares"))));
  return (
    <>
      <TextField
        label={t("page-name")}
        value={board.name ?? ""}
        onChange={(name) => onEdit({ ...board, name: name || undefined })}
      />
      <div class="pair">
        <TextField
          label={t("page-squares")}
          numeric
          value={String(board.squares)}
          onChange={resize}
        />
        <TextField
          label={t("page-squares-in-a-row")}
          numeric
          value={String(board.columns)}
          onChange={(text) =>
            onEdit({ ...board, columns: wholeNumber(text, t("page-squares-in-a-row")) })
          }
        />
      </div>
    </>
  );
}
