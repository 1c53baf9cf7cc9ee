import type { Board, Picture } from "ladders";
import { sentence } from "ladders";
import { useLayoutEffect } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { Setting } from "../store/settings";
import { isLarge } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Choice, Switch } from "../ui/fields";
import { Button } from "../ui/icon";
import { SvgImage, svgElement } from "../ui/svg";
import { WorkState } from "../ui/work-state";

const usesLetter = new Setting("letter", /-(US|CA|MX)$/.test(navigator.language));
const usesInk = new Setting("ink", false);
const addsKit = new Setting("kit", true);

/** While there are sheets, print.css prints them in place of the page. */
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
  const [letter, ink, kit] = [usesLetter.value, usesInk.value, addsKit.value];
  const sheets = useWork("drawSheets", [board, { letter, ink, kit }]);
  const ready = sheets.phase === "done" ? sheets.value?.pictures : undefined;

  useLayoutEffect(() => {
    setSheets(ready ?? [], letter ? "letter" : "a4");
    return () => setSheets([], "");
  }, [ready, letter]);

  return (
    <Dialog title="Print this board" onClose={onClose}>
      {!isLarge(board) && (
        <div class="previews">
          {sheets.value?.pictures.map((sheet, index) => (
            <SvgImage key={index} picture={sheet} alt={`Sheet ${index + 1}`} />
          ))}
        </div>
      )}
      {sheets.value?.warnings.map((warning) => (
        <p key={warning} class="caveat">
          {sentence(warning)}
        </p>
      ))}
      <WorkState work={sheets} doing="Laying out the sheets" />
      <Choice
        label="Paper"
        value={letter}
        options={[
          [false, "A4"],
          [true, "US Letter"],
        ]}
        onChange={usesLetter.set}
      />
      <div>
        <Switch label="Add the rules, counters and dice" value={kit} onChange={addsKit.set} />
        <Switch label="Outlines only, to colour in" value={ink} onChange={usesInk.set} />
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
