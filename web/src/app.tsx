import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { Explore } from "./explore/explore";
import { language, t } from "./language";
import { Make } from "./make/make";
import { SharedBoard } from "./make/shared-board";
import { GameScreen } from "./play/game-screen";
import { Setup } from "./play/setup";
import { Track } from "./play/track";
import { redirect, route } from "./route";
import { SavedScreen } from "./saved/saved";
import { findBoard } from "./store/boards";
import { addressOf, games, lastGame } from "./store/games";
import { chosenBoard, nextBoard } from "./store/next-game";
import { DeadEnd } from "./ui/dead-end";
import { Icon } from "./ui/icon";
import { Banners } from "./ui/notices";
import { TapShield } from "./ui/tap-shield";
import { messageOf } from "./ui/words";

const TABS = [
  { name: () => t("page-tab-play"), icon: "die", screens: ["play", "new", "game", "track"] },
  { name: () => t("page-tab-make"), icon: "pencil", screens: ["make", "board"] },
  { name: () => t("page-tab-explore"), icon: "chart", screens: ["explore"] },
  { name: () => t("page-tab-saved"), icon: "folder", screens: ["saved"] },
] as const;

/** What this tab showed last, which is where its navigation leads back to. */
const last = { game: "", inSetup: false };

function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => redirect(to), [to]);
  return null;
}

function NoSuchBoard() {
  return <DeadEnd title={t("page-that-board-is-not")}>{t("page-to-send-a-board")}</DeadEnd>;
}

/** A screen about one board, which the other screens then show too. */
function BoardScreen({ id, Page }: { id: string; Page: typeof Make }) {
  const board = findBoard(id);
  useLayoutEffect(() => board && chosenBoard.set(id), [id]);
  return board ? <Page id={id} board={board} /> : <NoSuchBoard />;
}

function Screen() {
  const { screen, subject } = route.value;
  switch (screen) {
    case "":
    case "play": {
      const game = games.find(last.game) ?? lastGame();
      if (!game || last.inSetup) return <BoardScreen id={nextBoard()} Page={Setup} />;
      return <Redirect to={addressOf(game)} />;
    }
    case "new":
      last.inSetup = true;
      return <BoardScreen id={subject || nextBoard()} Page={Setup} />;
    case "game": {
      const game = games.find(subject);
      if (!game) return <DeadEnd title={t("page-that-game-is-not")} />;
      [last.game, last.inSetup] = [game.id, false];
      return <GameScreen game={game} />;
    }
    case "track":
      [last.game, last.inSetup] = [lastGame(subject)?.id ?? last.game, false];
      return <Track name={subject} />;
    case "make":
    case "explore":
      if (!subject) return <Redirect to={`${screen}=${nextBoard()}`} />;
      return <BoardScreen id={subject} Page={screen === "make" ? Make : Explore} />;
    case "saved":
      return <SavedScreen />;
    case "board":
      return <SharedBoard code={subject} />;
    default:
      return <DeadEnd title={t("page-this-link-cannot-be")}>{t("page-it-may-have-been")}</DeadEnd>;
  }
}

/** A screen that fails must not take the way to the others with it. */
function GuardedScreen() {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? (
    <DeadEnd title={t("page-something-went-wrong")}>{messageOf(error)}</DeadEnd>
  ) : (
    <Screen />
  );
}

export function App() {
  const { screen, visit } = route.value;
  const current = TABS.find(({ screens }) => screens.some((one) => one === (screen || "play")));
  const { tag } = language.value;
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = screen && current ? `${current.name()} · Ladders` : "Ladders";
    // The control that led here is gone, so the keyboard would start again from the top.
    const lost = visit > 0 && document.activeElement === document.body;
    if (lost) main.current?.focus({ preventScroll: true });
  }, [screen, current, visit, tag]);

  return (
    <>
      <header class="top">
        <div class="top-bar">
          <a class="brand" href="#new" aria-label={t("page-ladders-new-game")}>
            <img src="./icon.svg" alt="" width="34" height="34" />
            <span>Ladders</span>
          </a>
          <nav aria-label={t("page-main")}>
            {TABS.map((tab) => (
              <a
                key={tab.icon}
                href={`#${tab.screens[0]}`}
                aria-current={tab === current && "page"}
              >
                <Icon name={tab.icon} />
                {tab.name()}
              </a>
            ))}
          </nav>
        </div>
        <Banners key={tag} />
      </header>
      <main ref={main} tabIndex={-1}>
        <GuardedScreen key={`${visit} ${tag}`} />
      </main>
      <TapShield />
    </>
  );
}
