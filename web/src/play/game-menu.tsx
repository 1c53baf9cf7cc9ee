import type { MatchState } from "ladders";
import { t } from "../language";
import { go } from "../route";
import { keepBoard, titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import type { Game } from "../store/games";
import { changeGame, startOver } from "../store/games";
import { chosenPlayers, usesRealDice } from "../store/next-game";
import { Dialog } from "../ui/dialog";
import { Fold, Switch } from "../ui/fields";
import { Button } from "../ui/icon";
import { Token } from "./players";

interface Props {
  game: Saved<Game>;
  match: MatchState;
  rules: string[];
  /** Why the chances are estimates, or are not shown. */
  aboutChances?: string;
  zoomed: boolean;
  onZoom(zoomed: boolean): void;
  onClose(): void;
}

export function GameMenu({ game, match, rules, aboutChances, zoomed, ...on }: Props) {
  return (
    <Dialog title={titleOf(game.board)} onClose={on.onClose}>
      <div class="buttons">
        <Button look="primary" icon="plus" label={t("page-new-game")} onClick={() => go("new")} />
        <Button
          icon="undo"
          label={t("page-start-over")}
          onClick={() => {
            on.onClose();
            startOver(game);
          }}
        />
      </div>
      <div>
        <Switch
          label={t("page-we-roll-real-dice")}
          value={game.realDice}
          onChange={(realDice) => {
            changeGame(game, { realDice });
            if (!game.track) usesRealDice.set(realDice);
          }}
        />
        <Switch label={t("page-zoom-in-on-the")} value={zoomed} onChange={on.onZoom} />
      </div>
      {aboutChances && <p class="quiet">{aboutChances}</p>}
      <Fold title={t("page-how-to-play")}>
        <ul class="prose">
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </Fold>
      <Fold title={t("page-latest-rolls")} note={t("page-so-far", { count: match.rolls })}>
        <ol class="rows">
          {match.recent.map((move, age) => (
            <li key={match.rolls - age}>
              <Token players={game.players} seat={move.seat} />
              <span class="grow">{move.story}</span>
            </li>
          ))}
        </ol>
      </Fold>
      <Button
        icon="chart"
        label={t("page-explore-this-board")}
        onClick={() => {
          chosenPlayers.set(game.players);
          go(`explore=${keepBoard(game.board)}`);
        }}
      />
    </Dialog>
  );
}
