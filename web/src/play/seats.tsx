import type { MatchState } from "ladders";
import { percent } from "ladders";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../store/games";
import { nameOf } from "../store/games";
import { colorOf, Token } from "./players";

/** More seats than this may not fit across a phone. */
const MOST_IN_VIEW = 3;

interface Props {
  players: readonly Player[];
  match: MatchState;
  chances?: Float64Array;
}

/** Who stands where, whose turn it is, and each one's chance of winning. */
export function Seats({ players, match, chances }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[match.seat]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [match.seat]);
  return (
    <ol
      ref={list}
      class={players.length > 2 ? "seats crowded" : "seats"}
      aria-label="Players"
      tabIndex={players.length > MOST_IN_VIEW ? 0 : undefined}
    >
      {match.positions.map((square, seat) => {
        const chance = chances?.[seat];
        return (
          <li key={seat} class={colorOf(seat)} aria-current={seat === match.seat}>
            <Token players={players} seat={seat} />
            <b>
              <bdi>{nameOf(players, seat)}</bdi>
            </b>
            <small>
              <span class={chance === undefined ? undefined : "if-roomy"}>
                {square === 0 ? "Start" : `On ${square}`}
                {chance !== undefined && " · "}
              </span>
              {chance !== undefined && (
                <>
                  <span class="chance">{percent(chance, 0)}</span>{" "}
                  <span class="to-win">to win</span>
                </>
              )}
            </small>
            <span class="gauge" style={{ scale: `${chance ?? 0} 1` }} />
          </li>
        );
      })}
    </ol>
  );
}
