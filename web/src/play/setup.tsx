import { signal } from "@preact/signals";
import type { Board } from "ladders";
import { check, contents } from "ladders";
import { useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { BoardPicker } from "../make/board-picker";
import { Designer } from "../make/designer";
import { Caveats } from "../make/figures";
import { RulesForm, rulesNote } from "../make/rules-form";
import { Readiness } from "../offline/readiness";
import { go, redirect } from "../route";
import { DEFAULT_BOARD, findBoard, keepBoard, ownBoards, titleOf } from "../store/boards";
import type { Player } from "../store/games";
import { games, startGame } from "../store/games";
import { Thumbnail } from "../ui/board-view";
import { Choice, Fold } from "../ui/fields";
import { Button } from "../ui/icon";
import { playingTime } from "../ui/words";
import { PlayersForm } from "./players-form";
import { SavedGames } from "./saved-games";

const NEWCOMER: Player = { name: "", computer: false };

/** They outlast this screen, so that a trip to Make does not lose the names. */
const chosenPlayers = signal<readonly Player[] | undefined>(undefined);
const chosenRealDice = signal<boolean | undefined>(undefined);

/** The home screen. It is filled in like the last game, so Start is all that is needed. */
export function Setup({ boardId }: { boardId: string }) {
  const previous = games.all.find(({ track }) => !track);
  const [withHouseRules, setWithHouseRules] = useState<Board>();
  const [dialog, setDialog] = useState<"boards" | "designer">();
  // The last game's board may have been edited since.
  const own = previous && ownBoards.all.find(({ board }) => board.name === previous.board.name);
  const board =
    withHouseRules ?? findBoard(boardId) ?? (own ?? previous)?.board ?? findBoard(DEFAULT_BOARD);
  const players = chosenPlayers.value ?? previous?.players ?? [NEWCOMER, NEWCOMER];
  const realDice = chosenRealDice.value ?? previous?.realDice ?? false;
  const figures = useWork("figures", board && [board, players.length]);
  if (!board) return null;

  const turns = figures.value?.race?.allTurns;
  const close = () => setDialog(undefined);
  const choose = (id: string) => {
    close();
    setWithHouseRules(undefined);
    redirect(`new=${id}`);
  };
  const seat = (wanted: number) => {
    chosenPlayers.value = Array.from({ length: wanted }, (_, index) => players[index] ?? NEWCOMER);
  };

  return (
    <div class="page setup">
      <div class="stack">
        <SavedGames />
        <section class="card hero">
          <Thumbnail board={board} />
          <div class="about">
            <h2>{titleOf(board)}</h2>
            <p class="quiet">{contents(board)}</p>
            <p class="length">{turns ? playingTime(turns, players.length) : ""}</p>
          </div>
          <div class="buttons">
            <Button icon="ladder" label="Change board" onClick={() => setDialog("boards")} />
            <Button icon="sparkle" label="Design one" onClick={() => setDialog("designer")} />
          </div>
          {figures.value?.traps && <Caveats figures={figures.value} />}
        </section>
      </div>
      <div class="stack">
        <div class="welcome">
          <h1>Snakes and Ladders, anywhere</h1>
          <p class="quiet">Your rules, real dice or none, and every roll saved.</p>
        </div>
        <PlayersForm players={players} onChange={(changed) => (chosenPlayers.value = changed)} />
        <Choice
          label="Dice"
          value={realDice}
          options={[
            [false, "Roll on screen"],
            [true, "We have real dice"],
          ]}
          onChange={(chosen) => (chosenRealDice.value = chosen)}
        />
        <Fold title="House rules" note={rulesNote(board)}>
          <RulesForm board={board} onEdit={(edited) => setWithHouseRules(check(edited))} />
        </Fold>
        <div class="start">
          <Button
            look="primary large"
            icon="die"
            label="Start game"
            onClick={() => go(`game=${startGame({ board, players, realDice })}`)}
          />
        </div>
        <Readiness />
      </div>
      {dialog === "boards" && (
        <BoardPicker current={boardId || own?.id || board.name} onChoose={choose} onClose={close} />
      )}
      {dialog === "designer" && (
        <Designer
          board={board}
          players={players.length}
          onClose={close}
          onAccept={(designed, order) => {
            seat(order.players);
            choose(keepBoard(designed));
          }}
        />
      )}
    </div>
  );
}
