import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../ui/words";
import { work } from "./thread";
import type { Call, Input, Output } from "./worker";

/** The answer to the job before stays this long, which spares most edits a flicker. */
const STALE_MS = 200;

interface State<Value> {
  /** The job that this is the state of. */
  key?: string;
  phase: "idle" | "busy" | "done" | "failed" | "cancelled";
  value?: Value;
  error?: string;
  fraction?: number;
}

export interface Work<Value> extends State<Value> {
  cancel(): void;
  /** A job that a form starts has none: the form is sent again, as it is by then. */
  retry?(): void;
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
    // Old figures would be taken for new ones, but an old board is better to edit than none.
    const dropStale = () => setState((old) => (old.key === key ? old : { key, phase: "busy" }));
    const timer = name === "drawBoard" ? undefined : setTimeout(dropStale, STALE_MS);
    const update = (next: typeof state) => job.signal.aborted || setState({ ...next, key });
    work(name, input, job.signal, (fraction) => update({ phase: "busy", fraction })).then(
      (value) => update({ phase: "done", value }),
      (error) => update({ phase: "failed", error: messageOf(error) }),
    );
    return () => {
      clearTimeout(timer);
      job.abort();
    };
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

/** A slow call that the user starts from a form. It is forgotten for good when `subject` changes. */
export function useJob<Name extends Call>(name: Name, subject: unknown) {
  const key = JSON.stringify(subject);
  const [job, setJob] = useState<{ key: string; input: Input<Name> }>();
  useLayoutEffect(() => setJob(undefined), [key]);
  const input = job?.key === key ? job.input : undefined;
  const start = (...input: Input<Name>) => setJob({ key, input });
  return { ...useWork(name, input), retry: undefined, input, start };
}
