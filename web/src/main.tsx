import { render } from "preact";
import { App } from "./app";
import { loadEngine } from "./engine/engine";
import { keepOffline } from "./offline/register";
import { ownBoards } from "./store/boards";
import { games } from "./store/games";
import { restoreLanguage } from "./store/languages";
import { settings } from "./store/settings";

function CannotStart() {
  return (
    <main class="splash">
      <h1>Ladders could not start</h1>
      <p>The first visit needs a connection, and a browser that allows WebAssembly.</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}

async function start(root: Element) {
  const loaded = await loadEngine().then(
    () => true,
    () => false,
  );
  if (loaded) {
    settings.open();
    await restoreLanguage();
    ownBoards.open();
    games.open();
  }
  root.replaceChildren();
  render(loaded ? <App /> : <CannotStart />, root);
  // Plain HTTP and some private windows have no service worker. The page still works online.
  if (import.meta.env.PROD) keepOffline().catch(() => {});
}

const root = document.getElementById("app");
if (root) start(root);
