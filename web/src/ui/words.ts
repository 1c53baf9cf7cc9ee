// Wording that only the page has. The rest comes from the library.

import type { Jump } from "ladders";
import { duration, formatNumber, nameJump, sentence } from "ladders";
import { t } from "../language";

/** The most lines of an error that are shown. */
const MOST_LINES = 8;

/** `figure` to a fixed number of decimal places, or a dash if there is none. */
export function number(figure: number | null | undefined, places = 0): string {
  return typeof figure === "number" ? formatNumber(figure, places) : "–";
}

export function kindOf([from, to]: Jump): "ladder" | "snake" {
  return to > from ? "ladder" : "snake";
}

export function jumpName(jump: Jump): string {
  return nameJump(...jump);
}

export function playingTime(turns: number, players: number, estimated: boolean): string {
  const values = { time: duration(turns), count: players };
  return estimated ? t("page-about-estimated", values) : t("page-about", values);
}

/** The first few faults of an error, a sentence to a line. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const lines = text.replace(/`([^`]*)`/g, "“$1”").split("\n");
  // The library indents the text that it quotes from a file.
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (/^\s/.test(line) ? line : sentence(line)));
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
