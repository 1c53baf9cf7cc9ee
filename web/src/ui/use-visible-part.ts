import type { Picture } from "ladders";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Box } from "../engine/parts";
import { cropped } from "../engine/parts";
import type { Output } from "../engine/worker";

/** Nothing smaller than this on the screen can be made out. */
const SPECK_PX = 5;

/** A small picture whole, and of a large one only what is in or near the scrolling `view`. */
export function useVisiblePart(
  picture: Output<"drawBoard"> | undefined,
  view: RefObject<HTMLElement | null>,
): Picture | undefined {
  const [part, setPart] = useState<Picture>();

  useLayoutEffect(() => {
    const [frame, board] = [view.current, view.current?.firstElementChild];
    const parts = picture?.parts;
    if (!frame || !board || !parts) return setPart(undefined);
    let shown = "";
    const update = () => {
      const scale = picture.width / (board.clientWidth || 1);
      // In steps of a whole view, so that most scrolling changes nothing.
      const span = (offset: number, size: number) =>
        [-0.5, 2.5].map((views) => (Math.floor(offset / size) + views) * size * scale);
      const [left = 0, right = 0] = span(frame.scrollLeft, frame.clientWidth);
      const [top = 0, bottom = 0] = span(frame.scrollTop, frame.clientHeight);
      const box: Box = [left, top, right, bottom];
      if (shown !== String(box)) setPart(cropped(picture, parts, box, SPECK_PX * scale));
      shown = String(box);
    };
    const observer = new ResizeObserver(update);
    observer.observe(board);
    observer.observe(frame);
    frame.addEventListener("scroll", update);
    return () => {
      observer.disconnect();
      frame.removeEventListener("scroll", update);
    };
  }, [picture, view]);

  return picture?.parts ? part : picture;
}
