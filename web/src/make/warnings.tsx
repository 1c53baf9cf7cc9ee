import type { Board } from "ladders";
import { warnings } from "ladders";
import { useMemo } from "preact/hooks";
import { messageOf } from "../ui/words";

/** What has no effect on this board, and may be a slip. */
export function Warnings({ board }: { board: Board }) {
  const all = useMemo(() => warnings(board), [board]);
  return (
    <div aria-live="polite">
      {all.length > 0 && <p class="caveat lines">{messageOf(all.join("\n"))}</p>}
    </div>
  );
}
