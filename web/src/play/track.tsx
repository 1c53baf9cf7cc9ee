import { listed } from "ladders";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language";
import { builtIns, findBuiltIn } from "../store/boards";
import { lastGame, startGame } from "../store/games";
import { DeadEnd } from "../ui/dead-end";
import { GameScreen } from "./game-screen";

/** `#track=NAME`: one player with real dice on a built-in board. Each such link has its own game. */
export function Track({ name }: { name: string }) {
  const board = findBuiltIn(name);
  const game = lastGame(name);
  useLayoutEffect(() => {
    if (!board || game) return;
    startGame({ board, players: [{ name: "", computer: false }], realDice: true, track: name });
  }, [board, game, name]);

  if (board) return game && <GameScreen key={game.id} game={game} />;
  const names = builtIns().map(({ id }) => id);
  return (
    <DeadEnd title={t("page-this-link-names-no")}>
      {t("page-there-are", { names: listed(names, names.length) })}
    </DeadEnd>
  );
}
