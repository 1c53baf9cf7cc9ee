import type { Board } from "ladders";
import { contents, listed } from "ladders";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { language, t } from "../language";
import { DAYS_IN_BIN, mayBeCleared, safariClears } from "../store/bin";
import { ownBoards, titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import type { Game } from "../store/games";
import { addressOf, games, hasBegun, isUnderWay, matchOf } from "../store/games";
import { Thumbnail } from "../ui/board-view";
import { Dialog } from "../ui/dialog";
import { Button, IconButton } from "../ui/icon";

/** The home screen shows no more, so that a new game stays in view. */
const MOST_AT_HOME = 2;
/** A row names no more players than this. */
const MOST_NAMED = 4;

function Row(props: {
  record: Saved<{ board: Board }>;
  detail: string;
  href?: string;
  children: ComponentChildren;
}) {
  const { board, updated } = props.record;
  const { tag } = language.value;
  const [date, Tag] = [new Date(updated), props.href ? "a" : "div"] as const;
  return (
    <li>
      <Tag class="row grow" href={props.href}>
        <Thumbnail board={board} />
        <span class="grow">
          <b>{titleOf(board)}</b>
          <small>{props.detail}</small>
          <small>
            {date.toLocaleString(navigator.language.startsWith(tag) ? [] : tag, {
              dateStyle: "medium",
              timeStyle: "short",
            })}
          </small>
        </span>
      </Tag>
      {props.children}
    </li>
  );
}

function standings(game: Game): string {
  const { names, positions, ending, rolls } = matchOf(game);
  const each = positions.map((square, seat) => t("page-standing", { name: names[seat], square }));
  return `${ending ?? listed(each, MOST_NAMED)} · ${t("page-count-rolls", { count: rolls })}`;
}

function Games(props: { title: string; list: Saved<Game>[]; children?: ComponentChildren }) {
  if (props.list.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{props.title}</h2>
      <ul class="rows">
        {props.list.map((game) => {
          const title = titleOf(game.board);
          const players = listed(matchOf(game).names, MOST_NAMED);
          return (
            <Row key={game.id} record={game} detail={standings(game)} href={`#${addressOf(game)}`}>
              <IconButton
                icon="trash"
                label={t("page-delete-game", { title })}
                onClick={() => games.discard(game.id, t("page-deleted-game", { title, players }))}
              />
            </Row>
          );
        })}
      </ul>
      {props.children}
    </section>
  );
}

/** The latest games that are under way. */
export function CarryOn() {
  const { all } = games;
  const unfinished = useMemo(() => all.filter(isUnderWay), [all]);
  return (
    <Games title={t("page-carry-on")} list={unfinished.slice(0, MOST_AT_HOME)}>
      {unfinished.length > MOST_AT_HOME && (
        <a class="button" href="#saved">
          {t("page-all-saved-games")}
        </a>
      )}
    </Games>
  );
}

function Deleted() {
  const [asking, setAsking] = useState(false);
  const rows = [
    ...games.bin.all.map((record) => ({
      from: games,
      record,
      label: t("page-bring-back-game", { title: titleOf(record.board) }),
      detail: standings(record),
    })),
    ...ownBoards.bin.all.map((record) => ({
      from: ownBoards,
      record,
      label: t("page-bring-back-board", { title: titleOf(record.board) }),
      detail: contents(record.board),
    })),
  ].sort((a, b) => b.record.updated - a.record.updated);
  if (rows.length === 0) return null;
  const empty = () => {
    setAsking(false);
    for (const { from, record } of rows) from.bin.remove(record.id);
  };
  return (
    <section class="card stack">
      <h2>{t("page-recently-deleted")}</h2>
      <p class="small quiet">{t("page-bin-days", { count: DAYS_IN_BIN })}</p>
      <ul class="rows">
        {rows.map(({ from, record, label, detail }) => (
          <Row key={record.id} record={record} detail={detail}>
            <IconButton icon="undo" label={label} onClick={() => from.restore(record.id)} />
          </Row>
        ))}
      </ul>
      <Button
        look="plain"
        icon="trash"
        label={t("page-delete-them-for-good")}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t("page-delete-for-good")} onClose={() => setAsking(false)}>
          <p>{t("page-nothing-under-recently-deleted")}</p>
          <Button
            icon="trash"
            label={t("page-delete-items", { count: rows.length })}
            onClick={empty}
          />
        </Dialog>
      )}
    </section>
  );
}

export function SavedScreen() {
  const played = games.all.filter(hasBegun);
  return (
    <div class="page saved">
      <h1>{t("page-saved-on-this-device")}</h1>
      {mayBeCleared && <p class="caveat">{safariClears()}</p>}
      {played.length === 0 && <p class="quiet">{t("page-a-game-is-saved")}</p>}
      <Games title={t("page-carry-on")} list={played.filter(isUnderWay)} />
      <Games title={t("page-finished")} list={played.filter((game) => !isUnderWay(game))} />
      {ownBoards.all.length > 0 && (
        <section class="card stack">
          <h2>{t("page-your-boards")}</h2>
          <ul class="rows">
            {ownBoards.all.map((record) => {
              const title = titleOf(record.board);
              return (
                <Row
                  key={record.id}
                  record={record}
                  detail={contents(record.board)}
                  href={`#make=${record.id}`}
                >
                  <IconButton
                    icon="trash"
                    label={t("page-delete-named-board", { title })}
                    onClick={() => ownBoards.discard(record.id, t("page-deleted-board", { title }))}
                  />
                </Row>
              );
            })}
          </ul>
        </section>
      )}
      <Deleted />
      <a class="button plain" href="./licenses.txt">
        {t("page-licences")}
      </a>
    </div>
  );
}
