// The part of the address after `#` names the screen, as `screen` or `screen=subject`.

import { signal } from "@preact/signals";

function parse(visit: number) {
  const [screen = "", ...rest] = location.hash.slice(1).split("=");
  return { hash: location.hash, screen, subject: rest.join("="), visit };
}

/** Each `visit` gets a new screen, so no dialog, choice or job outlives the board that it began on. */
export const route = signal(parse(0));

function arrive() {
  route.value = parse(route.peek().visit + 1);
  scrollTo(0, 0);
}

/** A text box reports what was typed when it loses the focus. */
function finishTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

addEventListener("pagehide", finishTyping);
addEventListener("hashchange", () => {
  finishTyping();
  arrive();
});

export function go(address: string): void {
  history.pushState(null, "", `#${address}`);
  arrive();
}

/** Changes the address of the present visit, whose screen stays as it is. */
export function replaceAddress(address: string): void {
  const { hash, visit } = route.peek();
  // A link that has just been opened, and whose event is still to come, goes first.
  const isCurrent = location.hash === hash;
  if (isCurrent) history.replaceState(null, "", `#${address}`);
  route.value = parse(isCurrent ? visit : visit + 1);
}

/** Like `go`, but the Back button does not return to the address that is left. */
export function redirect(address: string): void {
  replaceAddress(address);
  arrive();
}
