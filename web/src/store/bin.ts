import { offerRestore } from "../ui/notices";
import { Collection } from "./collection";

/** How long a deleted record can be restored. */
export const DAYS_IN_BIN = 30;
export const DAY_MS = 24 * 60 * 60 * 1000;

/** A collection whose deleted records wait in a bin. */
export class CollectionWithBin<Value extends object> extends Collection<Value> {
  readonly bin: Collection<Value>;

  constructor(noun: string, revive: (fields: Record<string, unknown>) => Value) {
    super(noun, revive);
    this.bin = new Collection(`deleted ${noun}`, revive);
  }

  override open(): void {
    super.open();
    this.bin.open();
    for (const { id, updated } of this.bin.all) {
      if (updated < Date.now() - DAYS_IN_BIN * DAY_MS) this.bin.remove(id);
    }
  }

  /** Moves a record to the bin, and offers it back under `name`. */
  discard(id: string, name: string, onRestored?: () => void): void {
    move(id, this, this.bin);
    const restore = () => {
      this.restore(id);
      onRestored?.();
    };
    offerRestore(`Deleted ${name}.`, restore, () => this.bin.find(id) !== undefined);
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
