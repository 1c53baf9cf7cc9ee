import type { Chances, MatchState } from "ladders";
import { percent } from "ladders";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language";
import type { Player } from "../store/games";
import { Icon } from "../ui/icon";
import { colorOf, Token } from "./players";

/** More seats than this may not fit across a phone. */
const MOST_IN_VIEW = 3;

/** The chances may fall this far short of 1 though someone must win. */
const ROUNDING = 1e-7;

interface Props {
  players: readonly Player[];
  match: MatchState;
  chances?: Chances;
  /** Whether the chances are still those of an earlier roll. */
  stale: boolean;
}

/** Who stands where, whose turn it is, and each one's chance of winning. */
export function Seats({ players, match, chances, stale }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[match.seat]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [match.seat]);
  const mark = chances?.estimated && match.ending === null ? "≈" : "";
  const nobody = chances?.by_seat.reduce((rest, chance) => rest - chance, 1) ?? 0;
  return (
    <>
      <ol
        aria-busy={stale}
        ref={list}
        class={players.length > 2 ? "seats crowded" : "seats"}
        aria-label={t("page-players")}
        tabIndex={players.length > MOST_IN_VIEW ? 0 : undefined}
      >
        {match.positions.map((square, seat) => {
          const chance = chances?.by_seat[seat];
          const toMiss = match.to_miss[seat] ?? 0;
          return (
            <li key={seat} class={colorOf(seat)} aria-current={seat === match.seat}>
              <Token players={players} seat={seat} />
              {toMiss > 0 && (
                <span
                  class="resting"
                  role="img"
                  aria-label={t("page-must-miss", { count: toMiss })}
                >
                  <Icon name="pause" />
                  {toMiss > 1 && toMiss}
                </span>
              )}
              <b>
                <bdi>{match.names[seat]}</bdi>
              </b>
              <small>
                <span class="square">{t("page-on-square-number", { square })}</span>
                {chance !== undefined && (
                  <>
                    <span class="dot"> · </span>
                    <span class="chance">
                      {mark}
                      {percent(chance, 0)}
                    </span>{" "}
                    <span class="to-win">{t("page-to-win")}</span>
                  </>
                )}
              </small>
              <span class="gauge" style={{ scale: `${chance ?? 0} 1` }} />
            </li>
          );
        })}
      </ol>
      {nobody > ROUNDING && match.ending === null && (
        <p class="small quiet nobody">
          {t("page-nobody-wins", { chance: mark + percent(nobody, 0) })}
        </p>
      )}
    </>
  );
}
