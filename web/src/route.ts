// The part of the address after `#` names the screen, as `screen` or `screen=subject`.

import { signal } from "@preact/signals";

function current() {
  const [screen = "", ...rest] = location.hash.slice(1).split("=");
  return { hash: location.hash, screen, subject: rest.join("=") };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
  scrollTo(0, 0);
});

export function go(address: string): void {
  history.pushState(null, "", `#${address}`);
  route.value = current();
  scrollTo(0, 0);
}

/** Like `go`, but the Back button does not return to the address that is left. */
export function redirect(address: string): void {
  // A link that has just been opened, and whose event is still to come, goes first.
  if (location.hash === route.peek().hash) history.replaceState(null, "", `#${address}`);
  route.value = current();
}
