import { useLayoutEffect } from "preact/hooks";

/** Hears keys, except in a dialog or while typing. `handle` returns whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest("input[type=text], textarea, dialog");
      if (!typing && handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [handle]);
}

/** Ctrl+Z and Ctrl+Shift+Z. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useKeys(({ ctrlKey, metaKey, shiftKey, key }) => {
    const isUndo = (ctrlKey || metaKey) && key.toLowerCase() === "z";
    if (isUndo) (shiftKey ? redo : undo)();
    return isUndo;
  });
}

/** Runs the action of a plain letter, once however long it is held. */
export function useLetters(actions: Record<string, () => void>): void {
  useKeys(({ key, repeat, ctrlKey, metaKey, altKey }) => {
    const act = repeat || ctrlKey || metaKey || altKey ? undefined : actions[key.toLowerCase()];
    act?.();
    return act !== undefined;
  });
}
