import type { Board } from "ladders";
import { listed, matchPictures } from "ladders";
import { useRef, useState } from "preact/hooks";
import { t } from "../language";
import { ownBoards } from "../store/boards";
import { pictureOf, setPicture, wordsOf } from "../store/pictures";
import { Problem } from "../ui/fields";
import { Button, IconButton } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { offerRestore } from "../ui/notices";
import { messageOf } from "../ui/words";
import { readPicture } from "./read-picture";

const MOST_NAMED = 5;

/** Any picture that the word had is offered back. */
function replace(word: string, url: string | undefined): Promise<void> {
  const old = pictureOf(word);
  if (old && old !== url) {
    offerRestore(
      url ? t("page-replaced-picture", { word }) : t("page-removed-picture", { word }),
      () => setPicture(word, old),
      () => pictureOf(word) === url,
    );
  }
  return setPicture(word, url);
}

export function PicturesForm({ id, board }: { id: string; board: Board }) {
  const words = wordsOf(board, ownBoards.find(id)?.list);
  const [shown, more] = useLongList(words);
  const input = useRef<HTMLInputElement>(null);
  /** The word whose picture is being chosen. Without one, the files' names say. */
  const wanted = useRef<string | undefined>(undefined);
  const [outcome, setOutcome] = useState<{ news?: string; problem?: string }>({});

  const choose = (word?: string) => {
    if (!input.current) return;
    wanted.current = word;
    input.current.multiple = word === undefined;
    input.current.click();
  };
  const add = async (files: File[]) => {
    const [chosen, faults, strays] = [wanted.current, [] as string[], [] as string[]];
    wanted.current = undefined;
    const decomposed = (text: string) => text.normalize("NFD");
    const owners = matchPictures(
      words.map(decomposed),
      files.map(({ name }) => decomposed(name.replace(/\.[^.]*$/, ""))),
    );
    for (const [index, file] of files.entries()) {
      const named = chosen ? [chosen] : words.filter((_, at) => owners[at] === index);
      try {
        if (named.length === 0) strays.push(t("quotation", { words: file.name }));
        for (const word of named) await replace(word, await readPicture(file));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
    const added = files.length - faults.length - strays.length;
    if (strays.length > 0)
      faults.push(t("page-no-such-word", { files: listed(strays, MOST_NAMED) }));
    setOutcome({ news: t("page-added-pictures", { count: added }), problem: faults.join("\n") });
  };

  if (words.length === 0) return <p class="quiet">{t("page-give-the-squares-some")}</p>;
  return (
    <>
      <p class="quiet">{t("page-a-picture-is-printed")}</p>
      <Button icon="folder" label={t("page-add-pictures-by-name")} onClick={() => choose()} />
      <input
        ref={input}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          add([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      <p aria-live="polite">{outcome.news}</p>
      <Problem text={outcome.problem} />
      <ul class="rows pictures">
        {shown.map((word) => {
          const url = pictureOf(word);
          return (
            <li key={word}>
              <bdi class="grow">{word}</bdi>
              {url && <img src={url} alt="" />}
              <IconButton
                icon={url ? "close" : "plus"}
                label={url ? t("page-remove-picture", { word }) : t("page-add-picture", { word })}
                onClick={() => (url ? replace(word, undefined) : choose(word))}
              />
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
