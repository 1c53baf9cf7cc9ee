// A browser takes seconds to lay out a board of 10,000 squares, so the page gives it only the part
// in view. The worker finds where each shape and word of a large picture lies.

import type { Picture } from "ladders";

/** A shorter SVG is shown whole. */
const LARGE_SVG = 600_000;
/** About how far a word reaches from its anchor. */
const TEXT_REACH = 25;

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** For each part: where it starts and ends in the SVG's text, and then its box. */
export type Parts = Float64Array;
const FIELDS = 6;

function boxOfPath(data: string): Box {
  let [left, top, right, bottom, reach] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (const [, command = "", text = ""] of data.matchAll(/([A-Za-z])([^A-Za-z]*)/g)) {
    const numbers = (text.match(/-?[\d.]+/g) ?? []).map(Number);
    if (command === command.toLowerCase() || command === "A") {
      reach = numbers.reduce((most, value) => Math.max(most, Math.abs(value)), reach);
      continue;
    }
    numbers.forEach((value, index) => {
      const across = command === "H" || (command !== "V" && index % 2 === 0);
      if (across) [left, right] = [Math.min(left, value), Math.max(right, value)];
      else [top, bottom] = [Math.min(top, value), Math.max(bottom, value)];
    });
  }
  return [left - reach, top - reach, right + reach, bottom + reach];
}

/** What lies inside a transformed group is not listed, and so is always shown. */
export function partsOf({ svg }: Picture): Parts | undefined {
  if (svg.length < LARGE_SVG) return undefined;
  const tags = /<path d="([^"]*)"[^>]*\/>|<text x="([^"]*)" y="([^"]*)".*?<\/text>|<g[^>]*>|<\/g>/g;
  const groups: boolean[] = [];
  const parts: number[] = [];
  for (const { 0: tag, 1: data, 2: x, 3: y, index } of svg.matchAll(tags)) {
    if (tag === "</g>") groups.pop();
    else if (tag.startsWith("<g")) groups.push(tag.includes("transform"));
    else if (!groups.includes(true)) {
      const around = (reach: number) => [Number(x) + reach, Number(y) + reach];
      const box = data ? boxOfPath(data) : [...around(-TEXT_REACH), ...around(TEXT_REACH)];
      parts.push(index, index + tag.length, ...box);
    }
  }
  return Float64Array.from(parts);
}

/** The picture without the parts that are outside `view`, or no larger than `speck`. */
export function cropped(picture: Picture, parts: Parts, view: Box, speck: number): Picture {
  const kept: string[] = [];
  let from = 0;
  for (let at = 0; at < parts.length; at += FIELDS) {
    const part = parts.subarray(at, at + FIELDS);
    const [start = 0, end = 0, left = 0, top = 0, right = 0, bottom = 0] = part;
    const outside = right < view[0] || bottom < view[1] || left > view[2] || top > view[3];
    if (!outside && Math.max(right - left, bottom - top) > speck) continue;
    kept.push(picture.svg.slice(from, start));
    from = end;
  }
  return { ...picture, svg: kept.join("") + picture.svg.slice(from) };
}
