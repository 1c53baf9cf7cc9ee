import type { Board } from "ladders";
import { check, contents } from "ladders";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { BoardPicker } from "../make/board-picker";
import { ChangeCard } from "../make/changes";
import { Designer } from "../make/designer";
import { Caveats } from "../make/figures";
import { QuizSwitch, RulesForm, rulesNote } from "../make/rules-form";
import { Readiness } from "../offline/readiness";
import { go, replaceAddress } from "../route";
import { CarryOn } from "../saved/saved";
import { changeBoard, changesOf, keepBoard, originalOf, titleOf } from "../store/boards";
import { lastGame } from "../store/games";
import {
  chooseBoard,
  clearHouseRules,
  designedFor,
  houseRules,
  nextBoard,
  nextPlayers,
  setHouseRules,
  startNextGame,
  underHouseRules,
  usesRealDice,
} from "../store/next-game";
import { Thumbnail } from "../ui/board-view";
import { Choice, Fold } from "../ui/fields";
import { Button } from "../ui/icon";
import { playingTime } from "../ui/words";
import { PlayersForm } from "./players-form";

/** The home screen. It stays as it was last filled in, so Start is all that is needed. */
export function Setup({ boardId }: { boardId: string }) {
  const [dialog, setDialog] = useState<"boards" | "designer">();
  useLayoutEffect(() => {
    if (boardId) chooseBoard(boardId);
  }, [boardId]);
  const { id, board: own } = nextBoard(boardId) ?? {};
  const { board, refusal } = own ? underHouseRules(own) : {};
  const players = nextPlayers();
  const realDice = usesRealDice.value ?? lastGame()?.realDice ?? false;
  const figures = useWork("figures", board && [board, players.length]);
  if (!own || !board) return null;

  const race = figures.value?.race;
  const editRules = (edited: Board) => setHouseRules(own, board, check(edited));
  const close = () => setDialog(undefined);
  const choose = (chosen: string) => {
    close();
    replaceAddress(`new=${chosen}`);
    chooseBoard(chosen);
  };

  return (
    <div class="page setup">
      <div class="stack">
        <CarryOn />
        <section class="card hero">
          <Thumbnail board={board} />
          <div class="about">
            <h2>{titleOf(board)}</h2>
            <p class="quiet">{contents(board)}</p>
            <p class="length">
              {race?.allTurns ? playingTime(race.allTurns, race.players, !!race.estimated) : ""}
            </p>
          </div>
          <div class="buttons">
            <Button icon="ladder" label="Change board" onClick={() => setDialog("boards")} />
            <Button icon="sparkle" label="Design one" onClick={() => setDialog("designer")} />
          </div>
          <QuizSwitch board={board} onEdit={editRules} />
          {figures.value && !race?.allTurns && <Caveats figures={figures.value} />}
          {refusal && (
            <p class="caveat lines">One of your house rules is left out on this board. {refusal}</p>
          )}
        </section>
        <ChangeCard changes={changesOf(id ?? "")} />
      </div>
      <div class="stack">
        <div class="welcome">
          <h1>Snakes and Ladders, anywhere</h1>
          <p class="quiet">Your rules, real dice or none, and every roll saved.</p>
        </div>
        <PlayersForm players={players} />
        <Choice
          label="How to roll"
          value={realDice}
          options={[
            [false, "Roll on screen"],
            [true, "We have real dice"],
          ]}
          onChange={usesRealDice.set}
        />
        <Fold title="House rules" note={rulesNote(board)}>
          <RulesForm board={board} onEdit={editRules} />
          {Object.keys(houseRules()).length > 0 && (
            <Button label="Use the board’s own rules" onClick={clearHouseRules} />
          )}
        </Fold>
        <div class="start">
          <Button
            look="primary large"
            icon="die"
            label="Start game"
            onClick={() => go(`game=${startNextGame(id, { board, players, realDice })}`)}
          />
        </div>
        <Readiness />
      </div>
      {dialog === "boards" && <BoardPicker current={id} onChoose={choose} onClose={close} />}
      {dialog === "designer" && (
        <Designer
          board={board}
          players={players.length}
          onClose={close}
          onAccept={(designed, order) => {
            const original = originalOf(id ?? "", own);
            const kept = keepBoard(designed);
            if (order.changes) changeBoard(kept, { original });
            designedFor(kept, order.players);
            choose(kept);
          }}
        />
      )}
    </div>
  );
}
