import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../ui/words";
import { work } from "./thread";
import type { Call, Input, Output } from "./worker";

interface State<Value> {
  /** The job that this is the state of. */
  key?: string;
  phase: "idle" | "busy" | "done" | "failed" | "cancelled";
  /** While busy, this is still the answer to the job before. */
  value?: Value;
  error?: string;
  fraction?: number;
}

export interface Work<Value> extends State<Value> {
  cancel(): void;
  retry(): void;
}

/** Keeps a slow call's answer up to date with its input. With no input, nothing runs. */
export function useWork<Name extends Call>(
  name: Name,
  input: Input<Name> | undefined,
): Work<Output<Name>> {
  const [state, setState] = useState<State<Output<Name>>>({ phase: "idle" });
  const [attempt, setAttempt] = useState(0);
  const running = useRef<AbortController | null>(null);
  const key = input && attempt + JSON.stringify(input);

  // The key stands for the input, which is a new object at every render.
  useLayoutEffect(() => {
    if (!input) return setState({ phase: "idle" });
    const job = new AbortController();
    running.current = job;
    const update = (next: (old: typeof state) => typeof state) => {
      if (!job.signal.aborted) setState((old) => ({ ...next(old), key }));
    };
    work(name, input, job.signal, (fraction) =>
      update(({ value }) => ({ phase: "busy", value, fraction })),
    ).then(
      (value) => update(() => ({ phase: "done", value })),
      (error) => update(() => ({ phase: "failed", error: messageOf(error) })),
    );
    return () => job.abort();
  }, [name, key]);

  const waiting: typeof state = input ? { phase: "busy", value: state.value } : { phase: "idle" };
  return {
    ...(state.key === key ? state : waiting),
    cancel() {
      running.current?.abort();
      setState({ key, phase: "cancelled" });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
