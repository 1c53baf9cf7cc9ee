import type { Choice, Description, MatchState, ToldMove } from "ladders";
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
import { PickCard, Targets } from "./pick";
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

  const [hintedAt, setHintedAt] = useState<unknown>();

  const { pending } = match;
  const set = dice.sets[match.set ?? 0];
  const rollNumber = match.rolls + (pending ? 1 : 0);
  const last = pending ?? match.recent[0];
  const over = match.ending !== null;
  const given = entry.after === rolls ? entry.dice : [];
  const computersTurn = !over && players[match.seat]?.computer === true;
  const mover = players.length > 1 ? match.names[match.seat] : undefined;

  // Missed turns have a line of their own, so the story leaves them out.
  const missed = match.missed.map((clause) => t("sentence", { clause })).join(" ");
  const story = last?.story.replace(missed, "");

  // A decision waits until the pieces have arrived.
  const decision = moving || over ? null : match.decision;
  const decide = (choice: Choice) => act(game, { decide: choice });
  const picking = decision &&
    match.pick && { pick: match.pick, showsHint: hintedAt === rolls, onPick: decide };
  const waiting = () => {
    if (!match.pick) return t("page-question-for", { players: players.length, name: mover });
    return mover ? t("play-to-pick", { name: mover }) : match.pick.question;
  };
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
    if (wasAsking.current && !match.decision && document.activeElement === document.body) {
      controls.current?.querySelector<HTMLElement>(".roll, fieldset, input")?.focus();
    }
    wasAsking.current = Boolean(match.decision);
  }, [match.decision]);

  const enter = (value: number) => {
    if (match.decision || !set) return;
    const all = [...given, value];
    const partial = set.needsEachDie && all.length < set.dice;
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
        pinned
        overlay={(picture) => (
          <>
            <Pieces picture={picture} game={game} match={match} onMoving={setMoving} />
            {picking && <Targets key={rolls.length} picture={picture} {...picking} />}
          </>
        )}
      />
      <div class="table">
        {players.length > 1 && (
          <Seats players={players} match={match} chances={chances.value} stale={chances.stale} />
        )}
        {chances.fraction !== undefined && (
          <progress
            class="solving"
            aria-label={t("page-solving-the-game")}
            value={chances.fraction}
          />
        )}
        <div class="news">
          <div class="grow">
            <p role="status">
              <span>{pending ? waiting() : (match.whereabouts ?? opening(match))}</span>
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
          {decision?.kind === "question" && (
            <Question key={rollNumber} decision={decision} onAnswer={decide} />
          )}
          {picking && (
            <PickCard key={rolls.length} {...picking} onHint={() => setHintedAt(rolls)}>
              {pending && <Throw dice={dice} move={pending} />}
            </PickCard>
          )}
          {over && (
            <Ending won={match.winner !== null} moving={moving} onRestart={() => playAgain(game)} />
          )}
          {!over && !decision && game.realDice && set && (
            <Keypad dice={set} player={mover} given={given} idle={computersTurn} onEnter={enter} />
          )}
          {!over && !decision && !game.realDice && (
            <button
              type="button"
              class="button primary roll"
              aria-disabled={computersTurn || moving}
              onClick={() => computersTurn || moving || match.decision || act(game, "throw")}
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
  const highest = Math.max(...dice.sets.flatMap((set) => set.faces));
  const faces = move?.dice ?? Array<number>(Math.min(dice.sets[0]?.dice ?? 1, 3)).fill(highest);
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
