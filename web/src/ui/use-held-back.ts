import { useLayoutEffect, useState } from "preact/hooks";

const LONGEST_HOLD_MS = 50;

/** `value`, whose changes wait while `hold` is true, though never long enough to notice. */
export function useHeldBack<Value>(value: Value, hold: boolean): Value {
  const [released, release] = useState(value);
  useLayoutEffect(() => {
    const timer = setTimeout(() => release(value), hold ? LONGEST_HOLD_MS : 0);
    return () => clearTimeout(timer);
  }, [value, hold]);
  return released;
}
