import { maxPlayers } from "ladders";
import { t } from "../language";
import type { Player } from "../store/games";
import { nameOf } from "../store/games";
import { chosenPlayers, nextPlayers } from "../store/next-game";
import { Button, IconButton } from "../ui/icon";
import { offerRestore } from "../ui/notices";
import { Token } from "./players";

function remove(players: readonly Player[], seat: number) {
  chosenPlayers.set(players.toSpliced(seat, 1));
  offerRestore(
    t("page-removed-player", { name: nameOf(players, seat) }),
    () => chosenPlayers.set(nextPlayers().toSpliced(seat, 0, ...players.slice(seat, seat + 1))),
    () => nextPlayers().length < maxPlayers(),
  );
}

export function PlayersForm({ players }: { players: readonly Player[] }) {
  const add = (computer: boolean) => chosenPlayers.set([...players, { name: "", computer }]);
  const people = players.filter(({ computer }) => !computer).length;
  return (
    <section class="card stack">
      <h2>{t("page-who-is-playing")}</h2>
      <ul class="stack tight">
        {players.map((player, seat) => {
          const change = (part: Partial<Player>) =>
            chosenPlayers.set(players.with(seat, { ...player, ...part }));
          const isLastPerson = people === 1 && !player.computer;
          return (
            <li key={seat} class="row">
              <Token players={players} seat={seat} />
              <input
                type="text"
                class="grow"
                maxLength={40}
                autocomplete="off"
                autocapitalize="words"
                aria-label={t("page-name-of-player", { number: seat + 1 })}
                placeholder={nameOf(players, seat)}
                value={player.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <IconButton
                icon="computer"
                label={t("page-is-computer", { number: seat + 1 })}
                pressed={player.computer}
                idle={isLastPerson}
                onClick={() => change({ computer: !player.computer })}
              />
              <IconButton
                icon="close"
                label={t("page-remove-player", { number: seat + 1 })}
                idle={isLastPerson}
                onClick={() => remove(players, seat)}
              />
            </li>
          );
        })}
      </ul>
      {players.length < maxPlayers() && (
        <div class="buttons">
          <Button icon="plus" label={t("page-add-player")} onClick={() => add(false)} />
          <Button icon="computer" label={t("page-add-computer")} onClick={() => add(true)} />
        </div>
      )}
    </section>
  );
}
