import type { Description, MatchState, ToldMove } from "ladders";
import { describe } from "ladders";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWork } from "../engine/use-work";
import { t } from "../language";
import { redirect } from "../route";
import { titleOf } from "../store/boards";
import type { Saved } from "../store/collection";
import type { Game } from "../store/games";
import { act, matchOf, startGame } from "../store/games";
import { BoardView, isLarge } from "../ui/board-view";
import { IconButton } from "../ui/icon";
import { useUndoKeys } from "../ui/use-keys";
import { Die } from "./die";
import { GameMenu } from "./game-menu";
import { Keypad } from "./keypad";
import { Pieces } from "./pieces";
import { colorOf } from "./players";
import { Question } from "./question";
import { Seats } from "./seats";
import { useChances } from "./use-chances";

const COMPUTER_PAUSE_MS = 650;
/** Time to read of a missed turn, or of a computer's answer. */
const READING_PAUSE_MS = 2200;
const CONFETTI = 36;

export function GameScreen({ game }: { game: Saved<Game> }) {
  const { board, players, rolls } = game;
  const traps = useWork("findTraps", [board, players.length]).value;
  const match = useMemo(() => matchOf(game, traps), [game, traps]);
  const dice = useMemo(() => describe(board), [board]);
  const drawing = useWork("drawBoard", [board]);
  const chances = useChances(game);
  const [zoomed, setZoomed] = useState(isLarge(board));
  const [moving, setMoving] = useState(false);
  const [menuOpen, setMenuOpen] = useState(false);
  const [entry, setEntry] = useState({ after: rolls, dice: [] as number[] });

  const { pending } = match;
  const rollNumber = match.rolls + (pending ? 1 : 0);
  const last = pending ?? match.recent[0];
  const over = match.ending !== null;
  const given = entry.after === rolls ? entry.dice : [];
  const computersTurn = !over && players[match.seat]?.computer === true;
  const mover = players.length > 1 ? match.names[match.seat] : undefined;

  // Missed turns have a line of their own, so the story leaves them out.
  const missed = match.missed.map((clause) => t("sentence", { clause })).join(" ");
  const story = last?.story.replace(missed, "");

  // A question waits until its piece has arrived.
  const question = moving ? null : match.decision;
  // While a piece hops, the button still belongs to whoever threw.
  const shownThrow = moving && !game.realDice ? last : undefined;
  const rollWords = () => {
    if (shownThrow) return t("page-rolled", { roll: shownThrow.roll });
    if (computersTurn) return t("page-is-rolling", { name: mover });
    return mover ? t("page-roll-for", { name: mover }) : t("page-roll");
  };

  useEffect(() => {
    if (!computersTurn || moving || menuOpen) return;
    const isNews = missed || (last?.question && players[last.seat]?.computer);
    const timer = setTimeout(
      () => act(game, "throw"),
      isNews ? READING_PAUSE_MS : COMPUTER_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [computersTurn, moving, menuOpen, game]);

  const controls = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(false);
  useEffect(() => {
    // The dice take the place of the question that had the focus.
    if (wasAsking.current && !pending && document.activeElement === document.body) {
      controls.current?.querySelector<HTMLElement>(".roll, fieldset, input")?.focus();
    }
    wasAsking.current = Boolean(pending);
  }, [pending]);

  const enter = (value: number) => {
    if (pending) return;
    const all = [...given, value];
    const partial = dice.needsEachDie && all.length < dice.dice;
    setEntry({ after: rolls, dice: partial ? all : [] });
    if (!partial) act(game, { enter: all });
  };
  const undo = () => {
    if (given.length > 0) setEntry({ after: rolls, dice: given.slice(0, -1) });
    else act(game, "undo");
  };
  const redo = () => act(game, "redo");
  useUndoKeys(undo, redo);

  return (
    <div class="game">
      <h1 class="unseen">{t("page-game-on", { title: titleOf(board) })}</h1>
      <BoardView
        drawing={drawing}
        zoomed={zoomed}
        follow={last?.square ?? match.positions[0]}
        overlay={(picture) => (
          <Pieces picture={picture} game={game} match={match} onMoving={setMoving} />
        )}
      />
      <div class="table">
        {players.length > 1 && (
          <Seats players={players} match={match} chances={chances.value} stale={chances.stale} />
        )}
        <div class="news">
          <div class="grow">
            <p role="status">
              <span>
                {pending
                  ? t("page-question-for", { players: players.length, name: mover })
                  : (match.whereabouts ?? opening(match))}
              </span>
              {missed && <span class="missed"> {missed}</span>}
              {over && <strong> {match.ending}</strong>}
            </p>
            <p class="quiet" aria-live="polite" aria-atomic="true">
              {/* The count makes a repeated roll new to a screen reader. */}
              {last && <span class="unseen">{t("page-roll-number", { number: rollNumber })} </span>}
              {story ?? t("page-first-to", { square: board.rules?.goal ?? board.squares })}
              {over && ` ${t("page-game-took", { count: match.rolls })}`}
              {last && mover && !over && !pending && (
                <span class="unseen"> {t("page-turn-of", { name: mover })}</span>
              )}
            </p>
          </div>
          <IconButton
            icon="undo"
            label={t("page-undo")}
            idle={!match.can_undo && given.length === 0}
            onClick={undo}
          />
          {!!game.undone?.length && (
            <IconButton icon="redo" label={t("page-redo")} onClick={redo} />
          )}
          <IconButton icon="menu" label={t("page-game-menu")} onClick={() => setMenuOpen(true)} />
        </div>
        <div ref={controls} class={colorOf(shownThrow?.seat ?? match.seat)}>
          {question && (
            <Question
              key={rollNumber}
              decision={question}
              onAnswer={(choice) => act(game, { decide: choice })}
            />
          )}
          {over && (
            <Ending won={match.winner !== null} moving={moving} onRestart={() => playAgain(game)} />
          )}
          {!over && !question && game.realDice && (
            <Keypad dice={dice} player={mover} given={given} idle={computersTurn} onEnter={enter} />
          )}
          {!over && !question && !game.realDice && (
            <button
              type="button"
              class="button primary roll"
              aria-disabled={computersTurn || moving}
              onClick={() => computersTurn || moving || pending || act(game, "throw")}
            >
              <Throw key={rollNumber} dice={dice} move={last} />
              <span class="words">{rollWords()}</span>
            </button>
          )}
        </div>
      </div>
      {menuOpen && (
        <GameMenu
          game={game}
          match={match}
          rules={dice.rules}
          aboutChances={chances.value?.estimated ? t("page-estimated") : chances.error}
          zoomed={zoomed}
          onZoom={setZoomed}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </div>
  );
}

/** A new game like this one, which stays among the finished games. */
function playAgain(game: Game) {
  const id = startGame(game);
  redirect(game.track ? `track=${game.track}` : `game=${id}`);
}

function opening({ names, positions: [start] }: MatchState): string {
  if (names.length > 1) return t("page-goes-first", { name: names[0] });
  return t("page-you-start", { square: start });
}

/** The last throw, or only its total if the dice are many. */
function Throw({ dice, move }: { dice: Description; move?: ToldMove }) {
  const highest = Math.max(...dice.faces);
  const faces = move?.dice ?? Array<number>(Math.min(dice.dice, 3)).fill(highest);
  const shown = move && faces.length > 3 ? [move.roll] : faces;
  return (
    <span class={move ? "throw thrown" : "throw"}>
      {shown.map((face, index) => (
        <Die key={index} face={face} pips={highest <= 6} />
      ))}
    </span>
  );
}

function Ending({ won, moving, onRestart }: { won: boolean; moving: boolean; onRestart(): void }) {
  // It takes the place of the button that had the focus.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <div class="ending" ref={panel} tabIndex={-1}>
      <div class="buttons">
        <button type="button" class="button primary" disabled={moving} onClick={onRestart}>
          {t("page-play-again")}
        </button>
        <a class="button" href="#new">
          {t("page-new-game")}
        </a>
      </div>
      {won && !moving && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, index) => (
            <i
              key={index}
              class={colorOf(index)}
              style={{ "--x": (index * 0.618) % 1, "--lag": Math.sin(index * index) ** 2 }}
            />
          ))}
        </div>
      )}
    </div>
  );
}
