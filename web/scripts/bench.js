// Measures the built page: the size of a first visit, the time from an edit to its figures, how
// long the heaviest boards hold up the page, and how fast it plays games.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ladders } from "../tests/fixtures.js";
import { openFile, press, rollButton } from "../tests/steps.js";
import { simulator } from "./engine.js";
import { DIST, launchOptions, serve } from "./site.js";

const EDITS = 200;
const WARM_UP = 10;

/** Every file that a first visit fetches, those kept for use offline included. */
function reportSize(requested) {
  const rows = [...new Set(requested)].map((file) => {
    const bytes = readFileSync(join(DIST, file));
    return [file, bytes.length, gzipSync(bytes).length, brotliCompressSync(bytes).length];
  });
  const total = (column) => rows.reduce((sum, row) => sum + row[column], 0);
  rows.sort((a, b) => b[2] - a[2]).push(["first load", total(1), total(2), total(3)]);
  const line = (name, cells) => console.log(name.padEnd(52), ...cells.map((c) => c.padStart(7)));
  line("kB", ["plain", "gzip", "brotli"]);
  for (const [name, ...sizes] of rows) {
    line(
      name,
      sizes.map((size) => (size / 1000).toFixed(1)),
    );
  }
  console.log();
}

/**
 * Runs in the page. It re-aims the snake on 87 by two taps, and times the second tap until the new
 * figures and chart are laid out, and until the board is too.
 */
async function timeEdits(edits) {
  const find = (selector) => document.querySelector(selector);
  const nextFrame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go, 30)));
  const tap = (square) => {
    const layer = find(".touch-layer");
    const { x, y, width } = layer.getBoundingClientRect();
    const [row, along] = [Math.floor((square - 1) / 10), (square - 1) % 10];
    const clientX = x + (((row % 2 ? 9 - along : along) + 0.5) * width) / 10;
    const clientY = y + ((9.5 - row) * width) / 10;
    layer.dispatchEvent(new PointerEvent("pointerup", { clientX, clientY }));
  };
  const redrawn = (selector) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        find(selector).getBoundingClientRect();
        done(performance.now());
      }).observe(find(selector), { childList: true });
    });

  const times = { figures: [], board: [] };
  for (let edit = 0; edit < edits; edit++) {
    tap(87);
    await nextFrame();
    const before = find(".tiles").textContent;
    const waits = [redrawn(".chart .picture"), redrawn(".board .picture")];
    const began = performance.now();
    tap([25, 66, 12, 45][edit % 4]);
    const [figures, board] = await Promise.all(waits);
    if (find(".tiles").textContent === before) throw new Error("the figures did not change");
    times.figures.push(figures - began);
    times.board.push(board - began);
    await nextFrame();
  }
  return times;
}

/** The longest that the page's own thread is kept busy while a vast board is opened and played. */
async function reportStalls(page, name, board) {
  await page.goto(`${site.url}#make=empty`);
  await page.reload();
  await page.evaluate(() => {
    const note = (tasks) => window.stalls.push(...tasks.getEntries().map((task) => task.duration));
    window.stalls = [0];
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await openFile(page, "vast.json", JSON.stringify(board));
  await page.getByLabel("A board of 10000 squares").first().waitFor();
  await press(page, "Play it", "Start game");
  await page.locator(".piece").first().waitFor();
  const longest = () => page.evaluate(() => Math.max(...window.stalls.splice(1), 0).toFixed(0));
  const opening = await longest();
  for (let roll = 0; roll < 2; roll++) await rollButton(page).click();
  await page.waitForTimeout(1000);
  console.log(`${name}: longest stall ${opening} ms to open, ${await longest()} ms to roll`);
}

/** Games that must be played one by one, in the browser and by the command on one thread. */
async function reportPlaying(page) {
  const simulate = await simulator(page);
  const file = ladders("show classic --bump --format toml");
  const best = { page: Infinity, command: Infinity };
  for (let round = 0; round < 5; round++) {
    const { seconds } = await simulate({ file, players: 4, games: 1e7, seed: 1 });
    best.page = Math.min(best.page, seconds);
    const began = performance.now();
    ladders("simulate classic --bump --players 4 --games 1e7 --seed 1 --threads 1");
    best.command = Math.min(best.command, (performance.now() - began) / 1000);
  }
  const ratio = (best.page / best.command).toFixed(1);
  console.log(
    `1e7 games of four with bump: ${best.page.toFixed(2)} s, ${ratio} times the command's`,
  );
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
await page.goto(site.url);
await page.getByText("Ready to play with no signal").waitFor();
reportSize(site.requested);

await page.goto(`${site.url}#make=classic`);
for (const picture of [".chart svg", ".board svg"]) await page.locator(picture).waitFor();
for (const [what, all] of Object.entries(await page.evaluate(timeEdits, WARM_UP + EDITS))) {
  const times = all.slice(WARM_UP).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * EDITS)].toFixed(1);
  console.log(
    `edit of classic to its ${what}: best ${at(0)}, median ${at(0.5)}, p90 ${at(0.9)} ms`,
  );
}

page.setDefaultTimeout(120_000);
const jumps = (count) =>
  Array.from({ length: count }, (_, i) => [
    Math.floor((9990 * i) / count) + 5,
    ((i * 7919) % 9000) + 7,
  ]);
const rules = { dice: "10d1000", overshoot: "win", bump: true };
await reportStalls(page, "10,000 squares, 10d1000, bump", {
  squares: 10_000,
  jumps: jumps(300),
  rules,
});
await reportStalls(page, "10,000 squares, 5,000 jumps", { squares: 10_000, jumps: jumps(5000) });
await reportPlaying(await browser.newPage());
await browser.close();
site.stop();
