import type { Board } from "ladders";
import { check, contents, hasChoices, sentence } from "ladders";
import { useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { BoardPicker } from "../make/board-picker";
import { ChangeCard } from "../make/changes";
import { Designer } from "../make/designer";
import type { Editing } from "../make/edits";
import { Caveats } from "../make/figures";
import { edit } from "../make/history";
import { QuizSwitch, RulesForm, RulesInForce, rulesInBrief, rulesNote } from "../make/rules-form";
import { Readiness } from "../offline/readiness";
import { go, replaceAddress } from "../route";
import { CarryOn } from "../saved/saved";
import { changeBoard, changesOf, keepBoard, originalOf, ownBoards, titleOf } from "../store/boards";
import { lastGame, startGame } from "../store/games";
import {
  computerPolicy,
  designedFor,
  houseRules,
  nextPlayers,
  rememberRules,
  seat,
  underHouseRules,
  usesRealDice,
} from "../store/next-game";
import { Thumbnail } from "../ui/board-view";
import { Choice, Fold } from "../ui/fields";
import { Button } from "../ui/icon";
import { LanguagePicker } from "../ui/language-picker";
import { playingTime } from "../ui/words";
import { WorkState } from "../ui/work-state";
import { PlayersForm } from "./players-form";

function HouseRulesOffer({ board, onEdit }: Editing) {
  const ruled = underHouseRules(board);
  if (!ruled) return null;
  const added = rulesInBrief(ruled).filter((rule) => !rulesInBrief(board).includes(rule));
  return (
    <section class="card stack tight">
      <p>
        {t("page-house-rules-absent")} {added.map(sentence).join(" ")}
      </p>
      <div class="buttons">
        <Button label={t("page-use-them")} onClick={() => onEdit(ruled)} />
        <Button look="plain" label={t("page-forget-them")} onClick={() => houseRules.set({})} />
      </div>
    </section>
  );
}

/** The home screen. It stays as it was last filled in, so Start is all that is needed. */
export function Setup({ id, board }: { id: string; board: Board }) {
  const [dialog, setDialog] = useState<"boards" | "designer">();
  const players = nextPlayers();
  const realDice = usesRealDice.value ?? lastGame()?.realDice ?? false;
  const computersPick = hasChoices(board) && players.some(({ computer }) => computer);
  const policy = computersPick ? computerPolicy.value : undefined;
  const figures = useWork("figures", [board, players.length]);
  const race = figures.value?.race;
  const meantFor = ownBoards.find(id)?.players ?? players.length;
  const editRules = (edited: Board) => {
    rememberRules(board, check(edited));
    edit(id, board, edited);
  };
  const close = () => setDialog(undefined);
  const choose = (chosen: string) => {
    close();
    replaceAddress(`new=${chosen}`);
  };
  const start = () => {
    const refused = document.querySelector<HTMLElement>("main [aria-invalid=true]");
    if (refused) refused.focus();
    else go(`game=${startGame({ board, players, realDice, policy })}`);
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
            <Button
              icon="ladder"
              label={t("page-change-board")}
              onClick={() => setDialog("boards")}
            />
            <Button
              icon="sparkle"
              label={t("page-design-one")}
              onClick={() => setDialog("designer")}
            />
          </div>
          {figures.phase === "busy" && (
            <WorkState work={figures} doing={t("page-solving-the-game")} />
          )}
          <QuizSwitch board={board} onEdit={editRules} />
          {figures.value && !race?.allTurns && <Caveats figures={figures.value} />}
          {meantFor !== players.length && (
            <div class="row caveat">
              <p class="grow">{t("page-designed-for", { count: meantFor })}</p>
              <Button label={t("page-seat", { count: meantFor })} onClick={() => seat(meantFor)} />
            </div>
          )}
        </section>
        <ChangeCard changes={changesOf(id)} />
      </div>
      <div class="stack">
        <div class="welcome">
          <h1>{t("page-snakes-and-ladders-anywhere")}</h1>
          <p class="quiet">{t("page-your-rules-real-dice")}</p>
        </div>
        <PlayersForm players={players} />
        <Choice
          label={t("page-how-to-roll")}
          value={realDice}
          options={[
            [false, t("page-roll-on-screen")],
            [true, t("page-we-have-real-dice")],
          ]}
          onChange={usesRealDice.set}
        />
        {policy && (
          <Choice
            label={t("page-policy")}
            value={policy}
            options={[
              ["best", t("page-policy-best")],
              ["greedy", t("page-policy-greedy")],
            ]}
            onChange={computerPolicy.set}
          />
        )}
        <Fold title={t("page-house-rules")} note={rulesNote(board)}>
          <RulesForm board={board} onEdit={editRules} />
        </Fold>
        <HouseRulesOffer board={board} onEdit={(ruled) => edit(id, board, ruled)} />
        <div class="start">
          <RulesInForce board={board} />
          <Button look="primary large" icon="die" label={t("page-start-game")} onClick={start} />
        </div>
        <LanguagePicker />
        <Readiness />
      </div>
      {dialog === "boards" && <BoardPicker current={id} onChoose={choose} onClose={close} />}
      {dialog === "designer" && (
        <Designer
          board={board}
          players={players.length}
          onClose={close}
          onAccept={(designed, order) => {
            const original = originalOf(id, board);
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
