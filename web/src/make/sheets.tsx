// The sheets of a printout: as they are printed, and as previews.

import type { Picture } from "ladders";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language";
import type { Options } from "../ui/fields";
import { Svg, SvgImage } from "../ui/svg";
import { ChangeList } from "./changes";

export const PAPERS: Options<string> = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a3", "A3"],
  ["b4", "B4 (JIS)"],
  ["legal", "US Legal"],
  ["f4", "F4"],
];

/** Of more sheets than this, the first two and the last are shown. */
const MOST_PREVIEWS = 4;

interface Drawn {
  pictures: Picture[];
  /** The words' pictures, by their stand-ins. */
  urls: ReadonlyMap<string, string>;
}

interface SheetsProps extends Drawn {
  title: string;
  changes: string[];
}

/** While there are sheets, print.css prints them in place of the page. */
export function Sheets({ pictures, urls, title, changes }: SheetsProps) {
  const [short, long] = [pictures[0]?.width ?? 0, pictures[0]?.height ?? 0].sort((a, b) => a - b);
  useLayoutEffect(() => {
    const sizes = new CSSStyleSheet();
    sizes.replaceSync(
      `@page { size: ${short}pt ${long}pt; margin: 0 } @page wide { size: ${long}pt ${short}pt }`,
    );
    document.adoptedStyleSheets = [sizes];
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [short, long]);
  return (
    <>
      {pictures.map((sheet, index) => (
        <div key={index} class={sheet.width > sheet.height ? "wide-sheet" : undefined}>
          <Svg picture={sheet} urls={urls} />
        </div>
      ))}
      {changes.length > 0 && (
        <div class="stack changes-sheet">
          <h1>{title}</h1>
          <ChangeList changes={changes} />
        </div>
      )}
    </>
  );
}

export function Previews({ pictures, urls }: Drawn) {
  const isShown = (index: number) =>
    pictures.length <= MOST_PREVIEWS || index < 2 || index === pictures.length - 1;
  return (
    <div class={pictures[0]?.black_and_white ? "previews grey" : "previews"}>
      {pictures.map(
        (sheet, index) =>
          isShown(index) && (
            <SvgImage
              key={index}
              picture={sheet}
              urls={urls}
              alt={t("page-sheet", { number: index + 1 })}
            />
          ),
      )}
    </div>
  );
}
