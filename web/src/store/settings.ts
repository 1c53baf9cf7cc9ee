// What a person has chosen. It outlasts a screen, a reload and a visit.

import { Collection } from "./collection";

export const settings = new Collection<{ value: unknown }>("setting", ({ value }) => ({ value }));

export class Setting<Value> {
  /** A stored value that fails `isValid` gives way to `initial`. */
  constructor(
    private readonly name: string,
    private readonly initial: Value,
    private readonly isValid = (stored: unknown): boolean => typeof stored === typeof initial,
  ) {}

  get value(): Value {
    const stored = settings.find(this.name)?.value ?? undefined;
    return stored !== undefined && this.isValid(stored) ? (stored as Value) : this.initial;
  }

  readonly set = (value: Value): void => {
    const changed = JSON.stringify(value) !== JSON.stringify(this.value);
    if (changed) settings.put(this.name, { value });
  };
}
