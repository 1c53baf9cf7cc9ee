import type { Picture } from "ladders";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The library escapes users' text. Its pictures are parsed as strict XML, never as HTML. */
export function svgElement({ svg }: Picture): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** A picture in the page itself, where it takes the page's font and colour. */
export function Svg({ picture }: { picture: Picture }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(svgElement(picture)), [picture]);
  return <div class="picture" ref={holder} />;
}

/** A picture as an image, which costs the page one element. */
export function SvgImage({ picture, alt }: { picture: Picture; alt: string }) {
  return <img src={`data:image/svg+xml,${encodeURIComponent(picture.svg)}`} alt={alt} />;
}
