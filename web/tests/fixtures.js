import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../scripts/site.js";

export { expect };

/** Every test has a server of its own, and fails on an error, a CSP breach or an outside request. */
export const test = base.extend({
  site: async ({ context }, use) => {
    const site = await serve();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      // The browser looks for an icon while `visitWith` has a bare file open.
      const isOwn = url.startsWith(site.url) || url === new URL("/favicon.ico", site.url).href;
      if (!isOwn && !/^(data|blob):/.test(url)) faults.push(`requested ${url}`);
    });
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
});

export function sample(name) {
  return readFileSync(join(import.meta.dirname, "samples", name), "utf8");
}

/** Runs the command line: $LADDERS, or else the one that `cargo build` makes. */
export function ladders(flags, input) {
  const program = process.env.LADDERS ?? join(import.meta.dirname, "../../target/debug/ladders");
  return execFileSync(program, flags.split(" "), { input, encoding: "utf8" });
}

export function analyze(flags, input) {
  return JSON.parse(ladders(`analyze ${flags} --format json`, input));
}

export async function printedPages(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  return Number(/^Pages: +(\d+)/m.exec(execFileSync("pdfinfo", ["-"], { input }))[1]);
}

/** Puts records in storage, as an earlier visit would have, and then opens `address`. */
export async function visitWith(page, site, records, address = "") {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text);
  }, records);
  await page.goto(site.url + address);
}

/** The stored text of a game, where `board` has the fields that differ from an empty board's. */
export function gameRecord(
  board,
  { players = ["Ann", "Bo"], realDice = true, rolls = [], updated = 1 } = {},
) {
  const seats = players.map((name) => ({ name, computer: name === "Robot" }));
  return JSON.stringify({
    version: 1,
    updated,
    board: { version: 1, squares: 100, ...board },
    players: seats,
    realDice,
    rolls,
  });
}

export function boardRecord(board, updated = 1) {
  return JSON.stringify({ version: 1, updated, board: { version: 1, squares: 100, ...board } });
}

export function visitGame(page, site, board, options) {
  return visitWith(page, site, { "ladders.game.a": gameRecord(board, options) });
}
