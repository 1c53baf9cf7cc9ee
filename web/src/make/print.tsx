import type { Board, Card, Catalog, PrintOptions } from "ladders";
import { questionSquares, sentence } from "ladders";
import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { randomSeed } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { language, t } from "../language";
import { isSafari } from "../store/bin";
import { changesOf, ownBoards, titleOf } from "../store/boards";
import { catalogOf, isTag } from "../store/languages";
import { picturesOf } from "../store/pictures";
import { Setting } from "../store/settings";
import { isLarge } from "../ui/board-view";
import { Dialog } from "../ui/dialog";

import { Problem, Select, Switch, TextField, wholeNumber } from "../ui/fields";
import { Button } from "../ui/icon";
import { LANGUAGES } from "../ui/language-picker";
import { messageOf } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { inGrey } from "./read-picture";
import { PAPERS, Previews, Sheets } from "./sheets";

const POSTERS = [2, 4, 6, 9, 16];

const usesLetter = new Setting("letter", /-(US|CA|MX)$/.test(navigator.language));
const chosenPaper = new Setting<string | undefined>("paper", undefined, (stored) =>
  PAPERS.some(([paper]) => paper === stored),
);
const printedTag = new Setting<string | undefined>("printLanguage", undefined, isTag);
const hasNameLine = new Setting("nameLine", false);
const usesInk = new Setting("ink", false);
const addsKit = new Setting("kit", true);
const copies = new Setting("copies", 20, Number.isInteger);

/** The library copies a picture into each of its squares, so it is given a short stand-in. */
const standIn = (index: number) => `data:image/png;base64,${index}`;

/** The list that the board was filled from, and each other question on it. */
function cardsOf(id: string, board: Board): Card[] {
  const cards = new Map(ownBoards.find(id)?.list?.map((card) => [card.label, card]));
  const isQuestion = new Set(questionSquares(board));
  for (const [square, label] of Object.entries(board.labels ?? {})) {
    const answer = board.answers?.[Number(square)] ?? null;
    if (answer || isQuestion.has(Number(square))) cards.set(label, { label, answer });
  }
  return [...cards.values()];
}

/** What `load` gives for `key`, or why it gives nothing. */
function useLoaded<Value>(
  key: string,
  load: () => Promise<Value>,
): { value?: Value; problem?: string } {
  const [loaded, setLoaded] = useState<{ key: string; value?: Value; problem?: string }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ key, value }),
      (error) => isWanted && setLoaded({ key, problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded : {};
}

export function Print({ id, board, onClose }: { id: string; board: Board; onClose(): void }) {
  const paper = chosenPaper.value ?? (usesLetter.value ? "letter" : "a4");
  const tag = printedTag.value ?? language.value.tag;
  const catalog = useLoaded<Catalog>(tag, () => catalogOf(tag));
  const theme = usesInk.value ? "bw" : "color";
  const poster = new Setting(`poster-${id}`, "", (stored) => POSTERS.includes(Number(stored)));
  const hidesWords = new Setting(`hide-${id}`, false);
  const deck = new Setting(`cards-${id}`, "", (stored) => stored === "key" || stored === "back");
  const hasQuestions = questionSquares(board).some((square) => board.labels?.[square]);
  const cards = (hasQuestions && (deck.value as PrintOptions["cards"])) || undefined;
  const kit = addsKit.value || cards !== undefined;
  const note = new Setting(`note-${id}`, "");
  // The seed is kept, so that a lost page of a set can be printed again.
  const seed = new Setting<number | undefined>(`set-${id}`, undefined, Number.isInteger);
  const set =
    board.labels && seed.value !== undefined
      ? { cards: cardsOf(id, board), copies: copies.value, seed: seed.value }
      : undefined;
  // A deck has the whole list, though the board had room for only part of it.
  const dealt = set ?? (cards && { cards: cardsOf(id, board), copies: 1, seed: 0 });
  const chosen = picturesOf(board, dealt?.cards);
  const images = chosen.map(([word], index): [string, string] => [word, standIn(index)]);
  const shade = async ([, url]: [string, string], index: number) =>
    [standIn(index), usesInk.value ? await inGrey(url) : url] as const;
  const shaded = useLoaded(theme + chosen.join(), () => Promise.all(chosen.map(shade)));
  const urls = new Map(shaded.value);
  const options: PrintOptions | undefined = catalog.value && {
    catalog: catalog.value,
    paper,
    theme,
    kit,
    note: note.value,
    set: dealt,
    images,
    cards,
    poster: Number(poster.value) || undefined,
    nameLine: hasNameLine.value,
    hideWords: hidesWords.value,
    // Safari prints every sheet upright, whatever its shape.
    upright: isSafari,
  };
  const sheets = useWork("drawSheets", options && shaded.value && [board, options]);
  const printout = sheets.value;
  const pictures = printout?.pictures ?? [];
  const ready = sheets.phase === "done" ? printout : undefined;
  const problem = catalog.problem ?? shaded.problem;
  const isBusy = sheets.phase === "busy" || (sheets.phase === "idle" && !problem);
  const changes = changesOf(id);
  const [wanted, setWanted] = useState(false);

  useLayoutEffect(() => {
    const holder = document.getElementById("sheets");
    if (!holder || !ready) return;
    const title = titleOf(board);
    render(<Sheets pictures={pictures} urls={urls} title={title} changes={changes} />, holder);
    return () => render(null, holder);
  }, [ready, shaded.value]);

  // The tap on Print may itself have ended the typing of a note, whose sheets are still to come.
  useEffect(() => {
    if (!wanted || isBusy) return;
    setWanted(false);
    if (ready) print();
  }, [wanted, isBusy]);

  return (
    <Dialog title={t("page-print-this-board")} onClose={onClose}>
      {!isLarge(board) && <Previews pictures={pictures} urls={urls} />}
      <p class="footnote quiet" aria-live="polite">
        {ready &&
          (changes.length > 0
            ? t("page-sheets-and-changes", { count: pictures.length })
            : t("page-count-sheets", { count: pictures.length }))}
      </p>
      {printout?.notes.map((warning) => (
        <p key={warning} class="caveat">
          {sentence(warning)}
        </p>
      ))}
      <WorkState work={sheets} doing={t("page-laying-out-the-sheets")} />
      <Problem text={problem} />
      <div class="pair">
        <Select label={t("page-paper")} value={paper} options={PAPERS} onChange={chosenPaper.set} />
        <Select
          label={t("page-language-of-the-sheets")}
          value={tag}
          options={LANGUAGES}
          onChange={printedTag.set}
        />
      </div>
      <Select
        label={t("page-size-of-the-board")}
        value={poster.value}
        options={[
          ["", t("page-one-sheet")],
          ...POSTERS.map((count) => [String(count), t("page-poster", { count })] as const),
        ]}
        onChange={poster.set}
      />
      {hasQuestions && (
        <Select
          label={t("page-where-the-questions-go")}
          value={deck.value}
          options={[
            ["", t("page-on-the-board")],
            ["key", t("page-on-cards-with-an")],
            ["back", t("page-on-cards-with-answers")],
          ]}
          onChange={deck.set}
        />
      )}
      <div>
        <Switch
          label={t("page-a-line-for-the")}
          value={hasNameLine.value}
          onChange={hasNameLine.set}
        />
        {chosen.length > 0 && (
          <Switch
            label={t("page-pictures-only-without-their")}
            value={hidesWords.value}
            onChange={hidesWords.set}
          />
        )}
        <Switch
          label={t("page-outlines-only-to-colour")}
          value={usesInk.value}
          onChange={usesInk.set}
        />
        {board.labels && (
          <Switch
            label={t("page-a-class-set-each")}
            value={set !== undefined}
            onChange={(on) => seed.set(on ? randomSeed() : undefined)}
          />
        )}
        {set && (
          <TextField
            label={t("page-copies")}
            numeric
            value={String(copies.value)}
            onChange={(text) => copies.set(Math.min(wholeNumber(text, t("page-copies")), 2 ** 31))}
          />
        )}
        {!cards && (
          <Switch
            label={board.answers ? t("page-add-kit-and-key") : t("page-add-kit")}
            value={kit}
            onChange={addsKit.set}
          />
        )}
        {kit && (
          <TextField
            multiline
            label={t("page-your-own-lines-after")}
            hint={t("page-use-the-word-in")}
            value={note.value}
            onChange={note.set}
          />
        )}
      </div>
      <Button
        look="primary"
        icon="print"
        label={t("page-print-or-save-as")}
        onClick={() => setWanted(true)}
      />
    </Dialog>
  );
}
