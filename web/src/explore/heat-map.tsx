import type { Board, Shading } from "ladders";
import { sentence } from "ladders";
import { useEffect, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { Setting } from "../store/settings";
import { BoardView, useZoom } from "../ui/board-view";
import type { Options } from "../ui/fields";
import { Choice } from "../ui/fields";

type Kind = Exclude<Shading, object> | "after";

const kinds = (): Options<Kind> => [
  ["visits", t("page-busiest-squares")],
  ["turnsLeft", t("page-turns-to-go")],
  ["reach", t("page-chance-of-a-stop")],
  ["after", t("page-turn-by-turn")],
];
/** The slider runs to twice one player's average, within these. */
const [FEWEST_TURNS, MOST_TURNS] = [20, 1000];

const shading = new Setting<Kind>("shading", "visits", (stored) =>
  kinds().some(([kind]) => kind === stored),
);
const afterTurns = new Setting(
  "afterTurns",
  5,
  (turns) => Number.isInteger(turns) && Number(turns) > 0,
);

export function HeatMap({ board, mean }: { board: Board; mean?: number | null }) {
  const [zoomed, zoomButton] = useZoom(board);
  const usual = Math.min(Math.max(Math.ceil(2 * (mean ?? 50)), FEWEST_TURNS), MOST_TURNS);
  const [kind, turns] = [shading.value, Math.min(afterTurns.value, usual)];
  const [drawn, setDrawn] = useState(turns);
  const drawing = useWork("drawBoard", [board, kind === "after" ? { after: drawn } : kind]);
  // A slider moves faster than boards are drawn, so it waits for each.
  useEffect(() => {
    if (drawing.phase !== "busy") setDrawn(turns);
  }, [drawing.phase, turns]);
  return (
    <section class="card stack heat">
      <div class="card-head">
        <h2>{t("page-square-by-square")}</h2>
        {zoomButton}
      </div>
      <Choice label={t("page-shade-by")} value={kind} options={kinds()} onChange={shading.set} />
      {kind === "after" && (
        <label class="slider">
          <span>{t("page-after-turns", { count: turns })}</span>
          <input
            type="range"
            min={1}
            max={usual}
            value={turns}
            onInput={(event) => afterTurns.set(event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <BoardView drawing={drawing} zoomed={zoomed} follow={1} />
      {drawing.value?.notes.map((note) => (
        <p key={note} class="small quiet">
          {sentence(note)}
        </p>
      ))}
    </section>
  );
}
