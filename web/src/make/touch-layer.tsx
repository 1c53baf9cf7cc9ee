import type { DrawnBoard, Jump, Point } from "ladders";
import { useRef, useState } from "preact/hooks";
import { t } from "../language";
import { at, placeOf, squareAt } from "../ui/board-view";

/** With more jumps than this, only those of the chosen square can be dragged. */
const MOST_HANDLED = 200;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Drag {
  jump: Jump;
  end: 0 | 1;
  over?: number;
}

interface Props {
  picture: DrawnBoard;
  squares: number;
  jumps: readonly Jump[];
  chosen?: number;
  /** The square that the keyboard is on. */
  cursor?: number;
  onCursor(square: number | undefined): void;
  onTap(square: number): void;
  onCancel(): void;
  onRemove(square: number): void;
  onDrag(old: Jump, moved: Jump): void;
}

/** Takes taps, drags and keys on the board. Only a jump's ends hold a finger; the rest scrolls. */
export function TouchLayer({ picture, squares, jumps, chosen, cursor, ...on }: Props) {
  const [drag, setDrag] = useState<Drag>();
  const handled = jumps.filter(
    (jump) => jumps.length <= MOST_HANDLED || jump.includes(chosen ?? 0),
  );

  const squareUnder = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = picture.width / box.width;
    return squareAt(picture, [(event.clientX - box.x) * scale, (event.clientY - box.y) * scale]);
  };

  const press = (event: PointerEvent) => {
    const square = squareUnder(event);
    const starting = handled.find(([from]) => from === square);
    const jump = starting ?? handled.find(([, to]) => to === square);
    if (!jump || event.button !== 0) return setDrag(undefined);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ jump, end: starting ? 0 : 1, over: square });
  };

  const release = (event: PointerEvent) => {
    const square = squareUnder(event);
    setDrag(undefined);
    if (square === undefined || event.button !== 0) return;
    if (!drag || square === drag.jump[drag.end]) return on.onTap(square);
    on.onDrag(drag.jump, drag.end === 0 ? [square, drag.jump[1]] : [drag.jump[0], square]);
  };

  // The keyboard comes back to the square that it left.
  const latest = useRef(1);
  latest.current = cursor ?? chosen ?? latest.current;
  const here = Math.min(latest.current, squares);
  const type = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (way) {
      const [x, y] = placeOf(picture, here);
      on.onCursor(
        squareAt(picture, [x + way[0] * picture.side, y + way[1] * picture.side]) ?? here,
      );
    } else if (event.key === "Enter" || event.key === " ") on.onTap(here);
    else if (event.key === "Delete" || event.key === "Backspace") on.onRemove(here);
    else if (event.key === "Escape") on.onCancel();
    else return;
    event.preventDefault();
  };

  const mark = (look: string, square: number | undefined, key?: string) =>
    square !== undefined && (
      <div key={key} class={`mark ${look}`} style={at(picture, placeOf(picture, square))} />
    );
  const dragged = drag?.over !== undefined && drag.over !== drag.jump[drag.end];
  const band =
    dragged && [drag.over, drag.jump[1 - drag.end]].map((end) => placeOf(picture, end ?? 0));

  return (
    <div
      class="touch-layer"
      role="application"
      aria-label={t("page-board-editor-arrow-keys")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={(event) => drag && setDrag({ ...drag, over: squareUnder(event) })}
      onPointerUp={release}
      onPointerCancel={() => setDrag(undefined)}
      onKeyDown={type}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && on.onCursor(here)}
      onBlur={() => on.onCursor(undefined)}
    >
      {[...new Set(handled.flat())].map((square) => mark("handle", square, String(square)))}
      {band && (
        <svg class="band" viewBox={`0 0 ${picture.width} ${picture.height}`} aria-hidden="true">
          <polyline points={band.join(" ")} />
        </svg>
      )}
      {mark("chosen", dragged ? drag.over : chosen)}
      {mark("cursor", cursor)}
    </div>
  );
}
