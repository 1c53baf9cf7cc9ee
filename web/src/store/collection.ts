// Records in localStorage. Each has a key of its own, so two tabs never overwrite each other's.

import { signal } from "@preact/signals";
import type { Board } from "ladders";
import { t } from "../language";
import { warn, withdraw } from "../ui/notices";

/** A record with no version of its own has its board's, so that it opens in an older page if it can. */
export const LATEST_VERSION = 3;
const notSaved = () => t("page-not-saved");

export type Saved<Value> = Value & { id: string; updated: number };

/** The text of each record that storage has refused, by its key. */
const unsaved = new Map<string, string>();

export const hasUnsaved = () => unsaved.size > 0;

function saveUnsaved() {
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      // A smaller record may still fit.
    }
  }
  if (hasUnsaved()) warn(notSaved());
  else withdraw(notSaved());
}

/** `undefined` if storage is blocked. */
function fromStorage<Value>(read: (storage: Storage) => Value): Value | undefined {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Collection<Value extends object> {
  readonly #records = signal<readonly Saved<Value>[]>([]);
  /** The text that each record was last read from or written as. */
  readonly #texts = new Map<string, string>();
  readonly #prefix: string;

  /** `revive` checks the fields of a stored record, and throws if they are damaged. */
  constructor(
    protected readonly noun: string,
    private readonly revive: (fields: Record<string, unknown>) => Value,
    private readonly latestVersion = LATEST_VERSION,
  ) {
    this.#prefix = `ladders.${noun.replace(" ", "-")}.`;
  }

  /** Reads what is stored, and follows what other tabs store from now on. */
  open(): void {
    const follow = (key: string | null) => {
      if (key?.startsWith(this.#prefix)) this.refresh(key.slice(this.#prefix.length));
    };
    const readAll = () => fromStorage(Object.keys)?.map(follow);
    if (!readAll()) warn(notSaved());
    // A tab that the phone had frozen has missed its events.
    document.addEventListener("visibilitychange", readAll);
    window.addEventListener("storage", (event) => follow(event.key));
  }

  /** Newest first. */
  get all(): readonly Saved<Value>[] {
    return this.#records.value;
  }

  find(id: string): Saved<Value> | undefined {
    return this.all.find((record) => record.id === id);
  }

  /** The record as it is stored right now, which another tab may just have changed. */
  refresh(id: string): Saved<Value> | undefined {
    const key = this.#prefix + id;
    const text = unsaved.has(key) ? undefined : fromStorage((storage) => storage.getItem(key));
    if (text === null) this.#show(id);
    else if (text !== undefined && text !== this.#texts.get(id)) {
      this.#show(id, this.#parse(id, text));
      this.#texts.set(id, text);
    }
    return this.find(id);
  }

  put(id: string, value: Value): void {
    const updated = Math.max(Date.now(), (this.all[0]?.updated ?? 0) + 1);
    const version = (value as { board?: Board }).board?.version ?? 1;
    const text = JSON.stringify({ version, ...value, id: undefined, updated });
    this.#show(id, { ...value, id, updated });
    this.#texts.set(id, text);
    unsaved.set(this.#prefix + id, text);
    saveUnsaved();
  }

  remove(id: string): void {
    unsaved.delete(this.#prefix + id);
    fromStorage((storage) => storage.removeItem(this.#prefix + id));
    this.#show(id);
    saveUnsaved();
  }

  #show(id: string, record?: Saved<Value>) {
    const records = this.#records.peek().filter((other) => other.id !== id);
    if (record) records.push(record);
    else this.#texts.delete(id);
    this.#records.value = records.sort((a, b) => b.updated - a.updated);
  }

  #parse(id: string, text: string): Saved<Value> | undefined {
    const kind = this.noun.replace("deleted ", "");
    try {
      const fields = JSON.parse(text);
      if (fields.version > this.latestVersion) {
        warn(t("page-saved-by-newer", { kind }));
        return undefined;
      }
      if (!(fields.version >= 1) || !Number.isFinite(fields.updated)) throw new TypeError();
      return { ...this.revive(fields), id, updated: fields.updated };
    } catch {
      const action = { label: t("page-delete-it"), run: () => this.remove(id) };
      warn(t("page-saved-damaged", { kind }), action);
      return undefined;
    }
  }
}
