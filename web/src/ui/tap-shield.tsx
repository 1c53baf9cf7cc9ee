// A double tap must do one thing. After a tap, an invisible shield lies over that spot for a
// moment, so the second tap reaches neither the same control nor whatever has taken its place.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

/** The usual limit of a double click in operating systems. */
export const DOUBLE_TAP_MS = 500;
/** How far a second tap may stray. It is under half a square of a board on a phone. */
const REACH_PX = 16;
/** Here a second tap selects a word, or counts on, as people expect. */
const REPEATABLE =
  "input[type=text], input[type=range], textarea, select, p, dd, .stepper, .tap-shield, [data-repeatable]";

const covered = signal<Record<"left" | "top" | "width" | "height", string> | undefined>(undefined);

function cover({ target, detail, clientX: x, clientY: y }: MouseEvent) {
  const byKeyboard = detail === 0;
  if (byKeyboard || !(target instanceof Element) || target.closest(REPEATABLE)) return;
  const control = target.closest("a, button, label")?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(control.left, x - REACH_PX), Math.min(control.top, y - REACH_PX)];
  covered.value = {
    left: `${left}px`,
    top: `${top}px`,
    width: `${Math.max(control.right, x + REACH_PX) - left}px`,
    height: `${Math.max(control.bottom, y + REACH_PX) - top}px`,
  };
}

addEventListener("click", cover, { capture: true });
// Leaving a text box can move the page, and a button would slip from under the finger. So the box
// is left only when the tap is over, and the button then acts on what was typed.
const draft = () => document.querySelector<HTMLElement>("[data-draft]:focus");
const isControl = ({ target }: Event) => (target as Element).closest?.("a, button, summary");
addEventListener("mousedown", (event) => draft() && isControl(event) && event.preventDefault());
addEventListener("click", (event) => isControl(event) && draft()?.blur(), { capture: true });
// Enter held down is the keyboard's double tap.
window.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** The page has one, and so does each dialog, since a dialog makes all else inert. */
export function TapShield() {
  const box = covered.value;
  useEffect(() => {
    const timer = box && setTimeout(() => (covered.value = undefined), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [box]);
  const keepFocus = (event: Event) => event.preventDefault();
  return box ? (
    <div class="tap-shield" aria-hidden="true" style={box} onMouseDown={keepFocus} />
  ) : null;
}

/** Whether a component has only just appeared, under a finger that may be about to tap again. */
export function useIsNew(): boolean {
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), 2 * DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return isNew;
}
