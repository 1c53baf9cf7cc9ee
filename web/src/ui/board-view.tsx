import type { Board, DrawnBoard, Point } from "ladders";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../engine/use-work";
import { useWork } from "../engine/use-work";
import type { Output } from "../engine/worker";
import { t } from "../language";
import { Icon, IconButton } from "./icon";
import { Svg, SvgImage } from "./svg";
import { useVisiblePart } from "./use-visible-part";
import { WorkState } from "./work-state";

/** With more rows or columns than this, a whole board is too small to read on a phone. */
const MOST_LEGIBLE = 20;

export function isLarge({ squares, columns = 1 }: Board): boolean {
  return Math.max(Math.min(columns, squares), squares / columns) > MOST_LEGIBLE;
}

/** Whether to zoom in, which a large board does until the user says otherwise, and the button. */
export function useZoom(board: Board): [boolean, ComponentChildren] {
  const [chosen, choose] = useState<boolean>();
  const zoomed = chosen ?? isLarge(board);
  const button = (
    <IconButton
      icon="zoom"
      label={t("page-zoom-in")}
      pressed={zoomed}
      onClick={() => choose(!zoomed)}
    />
  );
  return [zoomed, button];
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The style that centres an element of the overlay on `point`. */
export function at(picture: DrawnBoard, [x, y]: Point) {
  return { left: `${(x / picture.width) * 100}%`, top: `${(y / picture.height) * 100}%` };
}

export function placeOf(picture: DrawnBoard, square: number): Point {
  return picture.places[square] ?? [0, 0];
}

export function squareAt({ places, side }: DrawnBoard, [x, y]: Point): number | undefined {
  const covers = ([cx, cy]: Point) => Math.max(Math.abs(cx - x), Math.abs(cy - y)) <= side / 2;
  const square = places.findIndex((place, index) => index > 0 && covers(place));
  return square > 0 ? square : undefined;
}

interface Props {
  drawing: Work<Output<"drawBoard">>;
  /** Whether squares are finger-sized and the board scrolls, or the whole board shows. */
  zoomed: boolean;
  /** The square to keep in view. */
  follow?: number;
  /** Whether to centre that square again when the view is resized, as by a card below it. */
  pinned?: boolean;
  overlay?(picture: DrawnBoard): ComponentChildren;
}

/** The library's drawing of a board, with room for pieces and handles on top. */
export function BoardView({ drawing, zoomed, follow, pinned, overlay }: Props) {
  const picture = drawing.value;
  const view = useRef<HTMLElement>(null);
  const visible = useVisiblePart(picture, view);
  const [x, y] = picture && follow !== undefined ? placeOf(picture, follow) : [];
  const width = picture?.width;

  useLayoutEffect(() => {
    const element = view.current;
    if (!zoomed || !element || !width || x === undefined || y === undefined) return;
    const centre = () => {
      const scale = (element.firstElementChild?.clientWidth ?? 0) / width;
      const [left, top] = [
        x * scale - element.clientWidth / 2,
        y * scale - element.clientHeight / 2,
      ];
      const distance = Math.hypot(left - element.scrollLeft, top - element.scrollTop);
      const glide = distance < 2 * element.clientWidth && !prefersStillness();
      element.scrollTo({ left, top, behavior: glide ? "smooth" : "instant" });
    };
    centre();
    if (!pinned) return;
    const observer = new ResizeObserver(centre);
    observer.observe(element);
    return () => observer.disconnect();
  }, [zoomed, pinned, x, y, width]);

  const shape = picture && {
    "--ratio": picture.width / picture.height,
    "--across": picture.width / picture.side,
  };
  return (
    <div class="board-frame" style={shape}>
      <section
        ref={view}
        class={zoomed ? "board-view zoomed" : "board-view"}
        aria-label={t("page-board")}
        tabIndex={zoomed ? 0 : undefined}
      >
        {picture && (
          <div class="board">
            {visible && <Svg picture={visible} />}
            {overlay?.(picture)}
          </div>
        )}
      </section>
      <WorkState work={drawing} doing={t("page-drawing-the-board")} />
    </div>
  );
}

export function Thumbnail({ board }: { board: Board }) {
  const { value } = useWork("drawBoard", isLarge(board) ? undefined : [board]);
  return (
    <span class="thumbnail">
      {value ? <SvgImage picture={value} alt="" /> : <Icon name="ladder" />}
    </span>
  );
}
