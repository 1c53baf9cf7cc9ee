import { useMemo } from "preact/hooks";
import { titleOf } from "../store/boards";
import { type Game, games, isUnderWay } from "../store/games";
import type { Kept } from "../store/shelf";
import { Thumbnail } from "../ui/board-view";
import { IconButton } from "../ui/icon";
import { toast } from "../ui/notices";
import { count, listed } from "../ui/words";
import { nameOf } from "./players";

export function addressOf({ id, track }: Kept<Game>): string {
  return track ? `track=${track}` : `game=${id}`;
}

function remove(game: Kept<Game>) {
  games.remove(game.id);
  toast("Game deleted.", { label: "Restore", run: () => games.put(game.id, game) });
}

/** The games that are under way. */
export function SavedGames() {
  const { all } = games;
  const unfinished = useMemo(() => all.filter(isUnderWay), [all]);
  if (unfinished.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Carry on</h2>
      <ul class="rows">
        {unfinished.map((game) => {
          const names = listed(
            game.players.map((_, seat) => nameOf(game.players, seat)),
            3,
          );
          const title = titleOf(game.board);
          return (
            <li key={game.id}>
              <a class="row grow" href={`#${addressOf(game)}`}>
                <Thumbnail board={game.board} />
                <span class="grow">
                  <b>{title}</b>
                  <small>
                    {names} · {count(game.rolls.length, "roll")}
                  </small>
                </span>
              </a>
              <IconButton
                icon="trash"
                label={`Delete the game on ${title}`}
                onClick={() => remove(game)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
