// The figures that Make and Explore both show.

import type { Figures, RaceFigures } from "ladders";
import { duration, maxPlayers, secondsPerTurn } from "ladders";
import type { ComponentChildren } from "preact";
import type { Work } from "../engine/use-work";
import { t } from "../language";
import { nextPlayers, seat } from "../store/next-game";
import { Chart } from "../ui/chart";
import { Stepper } from "../ui/fields";
import { number } from "../ui/words";

export function PlayerCount() {
  return (
    <Stepper
      label={t("page-players")}
      value={nextPlayers().length}
      most={maxPlayers()}
      onChange={seat}
    />
  );
}

/** The room that a letter of a unit takes, as a share of a digit's. */
const UNIT_WIDTH = 0.7;

export function Tile({ value, label }: { value: string; label: string }) {
  const [amount = "", unit = ""] = value.split(" ");
  return (
    <div class="tile">
      <dt>{label}</dt>
      <dd style={{ "--letters": amount.length + UNIT_WIDTH * unit.length }}>
        {amount}
        {unit && <small> {unit}</small>}
      </dd>
    </div>
  );
}

/** A figure of `race`, marked if it is an estimate. */
export function marked(race: RaceFigures | null | undefined, figure: string): string {
  return race?.estimated && figure !== "–" ? `≈${figure}` : figure;
}

/** Such as `rounds (30 minutes) or fewer`. No game of that many rounds takes longer. */
export function orFewer(rounds: number | null | undefined, players: number): string {
  return rounds
    ? t("page-time-or-fewer", { players, time: duration(rounds, players) })
    : t("page-or-fewer", { players });
}

/** Three figures that say how long the game is. */
export function Headline({ work }: { work: Work<Figures> }) {
  const figures = work.value;
  const race = figures?.race;
  const players = race?.players ?? nextPlayers().length;
  // A dash is for a figure that there is none of.
  const show = (value: string) => (figures || work.phase !== "busy" ? value : "…");
  return (
    <div class="stack tight">
      <dl class="tiles" aria-busy={work.phase === "busy"}>
        <Tile
          value={show(marked(race, race?.allTurns ? duration(race.allTurns) : "–"))}
          label={t("page-average-for", { count: players })}
        />
        <Tile value={show(number(figures?.mean, 2))} label={t("page-average-alone")} />
        <Tile
          value={show(marked(race, number(race?.p90)))}
          label={t("page-9-in-10", { limit: orFewer(race?.p90, players) })}
        />
      </dl>
      {players > 1 && <p class="footnote quiet">{t("page-a-round-is-one")}</p>}
    </div>
  );
}

/** Why a figure is missing, and what to do about it. */
export function Caveats({ figures: { caveats } }: { figures: Figures }) {
  return caveats.length > 0 ? <p class="caveat">{caveats.join(" ")}</p> : null;
}

export function LengthCard({
  work,
  counter,
  children,
}: {
  work: Work<Figures>;
  counter?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const race = work.value?.race;
  return (
    <section class="card stack" aria-busy={work.phase === "busy"}>
      <div class="card-head">
        <h2>{t("page-game-length")}</h2>
        {counter}
      </div>
      {race &&
        (race.distribution ? (
          <Chart players={race.players} bars={race.distribution} mean={race.mean} />
        ) : (
          <p>{t("page-these-games-are-too")}</p>
        ))}
      {children}
      {race && (
        <p class="small quiet">
          {work.phase === "done"
            ? (race.estimated ?? t("page-exact-figures"))
            : t("page-working-it-out")}{" "}
          {t("page-seconds-a-turn", { count: secondsPerTurn() })}
        </p>
      )}
    </section>
  );
}
