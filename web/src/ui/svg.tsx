import type { Picture } from "ladders";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  picture: Picture;
  /** Addresses of images in the picture, each with the one that takes its place. */
  urls?: ReadonlyMap<string, string>;
}

/** The library escapes users' text. Its pictures are parsed as strict XML, never as HTML. */
export function svgElement({ svg, black_and_white }: Picture, urls?: Props["urls"]): Element {
  const element = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const image of urls ? element.querySelectorAll("image") : []) {
    image.href.baseVal = urls?.get(image.href.baseVal) ?? "";
  }
  // Pictures come in grey if they must, but an emoji has its font's colours.
  for (const text of black_and_white ? element.querySelectorAll("text") : []) {
    text.classList.toggle("emoji", /\p{Emoji_Presentation}|\uFE0F/u.test(text.textContent));
  }
  return element;
}

/** A picture in the page itself, where it takes the page's font and colour. */
export function Svg({ picture, urls }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(svgElement(picture, urls)), [picture]);
  return <div class="picture" ref={holder} />;
}

/** A picture as an image, which costs the page one element. */
export function SvgImage({ picture, urls, alt }: Props & { alt: string }) {
  const svg = urls?.size ? svgElement(picture, urls).outerHTML : picture.svg;
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}
