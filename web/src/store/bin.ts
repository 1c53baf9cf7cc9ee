import { t } from "../language";
import { announce, offerRestore } from "../ui/notices";
import { Collection } from "./collection";

/** How long a deleted record can be restored. */
export const DAYS_IN_BIN = 30;
export const DAY_MS = 24 * 60 * 60 * 1000;

export const safariClears = (): string => t("page-safari-clears");
export const isSafari = navigator.vendor.startsWith("Apple");
export const mayBeCleared = isSafari && !matchMedia("(display-mode: standalone)").matches;

/** A collection whose deleted records wait in a bin. */
export class CollectionWithBin<Value extends object> extends Collection<Value> {
  readonly bin: Collection<Value>;

  constructor(noun: string, revive: (fields: Record<string, unknown>) => Value, latest?: number) {
    super(noun, revive, latest);
    this.bin = new Collection(`deleted ${noun}`, revive, latest);
  }

  override open(): void {
    super.open();
    this.bin.open();
    for (const { id, updated } of this.bin.all) {
      if (updated < Date.now() - DAYS_IN_BIN * DAY_MS) this.bin.remove(id);
    }
  }

  override put(id: string, value: Value): void {
    if (!this.find(id)) {
      // Otherwise the browser may clear the storage when the device is short of room.
      navigator.storage?.persist?.().catch(() => {});
      if (mayBeCleared && this.noun === "board") announce(safariClears());
    }
    super.put(id, value);
  }

  moveToBin(id: string): void {
    move(id, this, this.bin);
  }

  /** Moves a record to the bin, and offers it back with `news`. */
  discard(id: string, news: string, onRestored?: () => void): void {
    this.moveToBin(id);
    const restore = () => {
      this.restore(id);
      onRestored?.();
    };
    offerRestore(news, restore, () => this.bin.find(id) !== undefined);
  }

  restore(id: string): void {
    move(id, this.bin, this);
  }
}

function move<Value extends object>(id: string, from: Collection<Value>, to: Collection<Value>) {
  const record = from.refresh(id);
  if (!record) return;
  // In this order it fits even if storage is full.
  from.remove(id);
  to.put(id, record);
}
