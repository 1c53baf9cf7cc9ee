import type { Board, Picture } from "ladders";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { isLarge } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Choice, Switch } from "../ui/fields";
import { Button } from "../ui/icon";
import { SvgImage, svgElement } from "../ui/svg";
import { WorkState } from "../ui/work-state";

/** While it holds sheets, print.css prints them in place of the page. */
function setSheets(sheets: Picture[], paper: string) {
  const pages = sheets.map((sheet) => {
    const page = document.createElement("div");
    page.className = sheet.width > sheet.height ? `${paper}-wide` : paper;
    page.append(svgElement(sheet));
    return page;
  });
  document.getElementById("sheets")?.replaceChildren(...pages);
}

export function Print({ board, onClose }: { board: Board; onClose(): void }) {
  const [letter, setLetter] = useState(/-(US|CA|MX)$/.test(navigator.language));
  const [ink, setInk] = useState(false);
  const [kit, setKit] = useState(true);
  const sheets = useWork("drawSheets", [board, { letter, ink, kit }]);
  const ready = sheets.phase === "done" ? sheets.value : undefined;

  useLayoutEffect(() => {
    setSheets(ready ?? [], letter ? "letter" : "a4");
    return () => setSheets([], "");
  }, [ready, letter]);

  return (
    <Dialog title="Print this board" onClose={onClose}>
      {!isLarge(board) && (
        <div class="previews">
          {sheets.value?.map((sheet, index) => (
            <SvgImage key={index} picture={sheet} alt={`Sheet ${index + 1}`} />
          ))}
        </div>
      )}
      <WorkState work={sheets} doing="Laying out the sheets" />
      <Choice
        label="Paper"
        value={letter}
        options={[
          [false, "A4"],
          [true, "US Letter"],
        ]}
        onChange={setLetter}
      />
      <div>
        <Switch label="Add the rules, counters and dice" value={kit} onChange={setKit} />
        <Switch label="Outlines only, to colour in" value={ink} onChange={setInk} />
      </div>
      <Button
        look="primary"
        icon="print"
        label="Print or save as PDF"
        onClick={() => ready && print()}
      />
    </Dialog>
  );
}
