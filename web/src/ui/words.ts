// Numbers and messages as the page words them.

import type { Board, Figure, Jump } from "../engine/calls";

/** The pace behind every time in minutes, as in `ladders analyze`. */
export const SECONDS_PER_TURN = 15;
export const MAX_PLAYERS = 16;

const formats = new Map<number, Intl.NumberFormat>();

/** `figure` to a fixed number of decimal places, or a dash if there is none. */
export function number(figure: Figure | undefined, places = 0): string {
  if (figure === null || figure === undefined) return "–";
  if (Math.abs(figure) >= 1e9) return figure.toExponential(1).replace("+", "");
  const format =
    formats.get(places) ??
    new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places });
  formats.set(places, format);
  return format.format(figure);
}

/** It never rounds a chance to a certainty. */
export function percent(chance: number, places = 0): string {
  const step = 10 ** -places;
  const value = chance * 100;
  if (value > 0 && value < step / 2) return `<${number(step, places)}%`;
  if (chance < 1 - 1e-9 && value >= 100 - step / 2) return `>${number(100 - step, places)}%`;
  return `${number(value, places)}%`;
}

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The time that this many turns take at the table. */
export function duration(turns: Figure | undefined): string {
  if (turns === null || turns === undefined) return "–";
  const minutes = (turns * SECONDS_PER_TURN) / 60;
  const days = minutes / 60 / 24;
  if (minutes < 1) return `${number(minutes * 60)} s`;
  if (minutes < 120) return `${number(minutes)} min`;
  if (days < 2) return `${number(minutes / 60)} hours`;
  return days < 730 ? `${number(days)} days` : `${number(days / 365.25)} years`;
}

export function listed(items: readonly (string | number)[], most = 6): string {
  const shown = items.slice(0, most).map(String);
  if (items.length > most) shown.push(`${number(items.length - most)} more`);
  return new Intl.ListFormat("en-GB").format(shown);
}

export function kindOf([from, to]: Jump): "ladder" | "snake" {
  return to > from ? "ladder" : "snake";
}

export function jumpName(jump: Jump): string {
  return `${kindOf(jump)} from ${jump[0]} to ${jump[1]}`;
}

function unbroken(words: string): string {
  return words.replaceAll(" ", "\u00a0");
}

export function playingTime(turns: number, players: number): string {
  return `About ${duration(turns)} ${unbroken(`for ${count(players, "player")}`)}`;
}

export function contents({ squares, ladders, snakes }: Board): string {
  const jumps = `${count(ladders.length, "ladder")}, ${count(snakes.length, "snake")}`;
  return `${count(squares, "square")}, ${unbroken(jumps)}`;
}

/** A clause of the library's as a sentence. */
export function sentence(clause: string): string {
  const text = clause.charAt(0).toUpperCase() + clause.slice(1);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** The first few faults of an error, a sentence to a line. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const lines = text.replace(/`([^`]*)`/g, "“$1”").split("\n");
  // The library indents the text that it quotes from a file.
  const shown = lines.slice(0, 8).map((line) => (/^\s/.test(line) ? line : sentence(line)));
  return [...shown, ...(lines.length > shown.length ? ["…"] : [])].join("\n");
}

/** Runs `action`, and returns its error's message if it throws. */
export function refusalOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
