// Pictures for printing, by the word that each shows. They are too large for localStorage.

import { signal } from "@preact/signals";
import type { Board, Card } from "ladders";
import { t } from "../language";
import { warn } from "../ui/notices";

const STORE = "pictures";

/** Data URLs, by `keyOf` their words. */
const pictures = signal<ReadonlyMap<string, string>>(new Map());

/** macOS writes an accent in a file's name as a character of its own. */
const keyOf = (word: string): string => word.trim().toLowerCase().normalize("NFC");

/** Resolves once what `use` asked of the store has been done. */
function transact<Value>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<Value>,
) {
  return new Promise<Value>((resolve, reject) => {
    const opening = indexedDB.open("ladders");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

let unsaved = false;

/** Reads what is stored, by this tab or another. */
export async function loadPictures(): Promise<void> {
  const stored = await transact("readonly", (store) => store.getAll()).catch(() => undefined);
  if (stored && !unsaved) pictures.value = new Map(stored);
}

export function pictureOf(word: string): string | undefined {
  return pictures.value.get(keyOf(word));
}

/** With no `url`, the picture is removed. */
export async function setPicture(word: string, url: string | undefined): Promise<void> {
  const [key, all] = [keyOf(word), new Map(pictures.peek())];
  if (url) all.set(key, url);
  else all.delete(key);
  pictures.value = all;
  try {
    if (url) await transact("readwrite", (store) => store.put([key, url], key));
    else await transact("readwrite", (store) => store.delete(key));
  } catch {
    unsaved = true;
    warn(t("page-pictures-not-saved"));
  }
}

/** Each different label of `board`, and of `cards`. */
export function wordsOf({ labels = {} }: Board, cards: Card[] = []): string[] {
  return [...new Set([...Object.values(labels), ...cards.map(({ label }) => label)])];
}

/** The labels of `board` that have a picture, each with it. */
export function picturesOf(board: Board, cards?: Card[]): [string, string][] {
  return wordsOf(board, cards).flatMap((word) => {
    const url = pictureOf(word);
    return url ? [[word, url]] : [];
  });
}
