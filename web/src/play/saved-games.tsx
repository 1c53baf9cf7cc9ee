import { counted, listed } from "ladders";
import { useMemo } from "preact/hooks";
import { titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import type { Game } from "../store/games";
import { games, isUnderWay, transcriptOf } from "../store/games";
import { Thumbnail } from "../ui/board-view";
import { IconButton } from "../ui/icon";
import { toast } from "../ui/notices";

export function addressOf({ id, track }: Saved<Game>): string {
  return track ? `track=${track}` : `game=${id}`;
}

function remove(game: Saved<Game>) {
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
          const names = listed(transcriptOf(game).names, 3);
          const title = titleOf(game.board);
          return (
            <li key={game.id}>
              <a class="row grow" href={`#${addressOf(game)}`}>
                <Thumbnail board={game.board} />
                <span class="grow">
                  <b>{title}</b>
                  <small>
                    {names} · {counted(game.rolls.length, "roll")}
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
