import type { Board } from "ladders";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { Icon } from "../ui/icon";
import { useLongList } from "../ui/long-list";
import { jumpName, kindOf, number } from "../ui/words";
import { WorkState } from "../ui/work-state";

function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${number(Math.abs(change), 2)}`;
}

/** What each snake and ladder does to one player's game, the most costly first. */
export function Effects({ board }: { board: Board }) {
  const work = useWork("effects", [board]);
  const effects = (work.phase === "done" && work.value) || [];
  const [shown, more] = useLongList(effects);
  const largest = Math.max(...effects.map(({ adds }) => Math.abs(adds ?? 0))) || 1;
  return (
    <>
      <p class="quiet">{t("page-the-turns-that-each")}</p>
      {[...new Set(effects.flatMap(({ caveat }) => caveat ?? []))].map((caveat) => (
        <p key={caveat} class="caveat">
          {caveat}
        </p>
      ))}
      <WorkState work={work} doing={t("page-trying-the-board-without")} />
      <ol class="stack tight">
        {shown.map(({ jump, adds }) => (
          <li key={jump[0]} class={`effect ${(adds ?? 0) > 0 ? "color-0" : "color-1"}`}>
            <Icon name={kindOf(jump)} />
            <span>
              <span class="unseen">{jumpName(jump)}</span>
              <span aria-hidden="true">{t("page-jump-ends", { from: jump[0], to: jump[1] })}</span>
            </span>
            <span class="bar" style={{ "--share": Math.abs(adds ?? 0) / largest }} />
            <b>{adds === null ? "–" : signed(adds)}</b>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
