import { useLayoutEffect } from "preact/hooks";

/** Ctrl+Z and Ctrl+Shift+Z, except in a dialog or while typing. */
export function useUndoKeys(undo: () => void, redo?: () => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      if ((event.target as Element).closest("input[type=text], dialog")) return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [undo, redo]);
}
