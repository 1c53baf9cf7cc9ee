import { deflateSync } from "node:zlib";
import { analyze, expect, sample, test, visitWith } from "./fixtures.js";
import { figure, link, press, saved, startWithRealDice, stored } from "./steps.js";

const recordsOf = (name) =>
  Object.fromEntries(
    Object.entries(JSON.parse(sample(name))).map(([key, value]) => [key, JSON.stringify(value)]),
  );
const records = recordsOf("storage-1.json");
const sampleLink = sample("link-1.txt").trim();
const pack = (text) => `#board=1.${deflateSync(text).toString("base64url")}`;

test("what version 1 stored is still read @main", async ({ page, site }) => {
  await visitWith(page, site, records);
  await expect(page.locator(".seats li")).toContainText([/Ann.*On 22/, /Computer 2.*On 9/]);
  await page.goto(`${site.url}#track=ccc-2003`);
  await expect(page.getByRole("status")).toHaveText("You are now on square 21");
  await link(page, "Saved").click();
  await page.getByRole("link", { name: /^Meadow.*squares/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Meadow");
  expect(await stored(page)).toMatchObject(records);
});

test("a link of version 1 is still read @main", async ({ page, site }) => {
  await page.goto(site.url + sampleLink);
  const { turns } = analyze("empty --squares 30 --jumps 3:22,27:1 --overshoot win");
  await expect(figure(page, "alone")).toHaveText(turns.mean.toFixed(2));
  await expect(page.locator(".board")).toContainText("🐄");
});

test("what version 2 stored is still read @main", async ({ page, site }) => {
  await visitWith(page, site, recordsOf("storage-2.json"));
  await expect(page.locator(".seats li")).toContainText([/Ann.*On 5/, /Bo.*On 1/]);
  await expect(page.locator(".question")).toContainText("7 × 8");
  await link(page, "Make").click();
  await expect(page.getByText("Remove the snake from 18 to 9.")).toBeVisible();
  expect(await stored(page)).toMatchObject(recordsOf("storage-2.json"));
});

test("a game of version 2 is played on, back past its wrong answer", async ({ page, site }) => {
  await visitWith(page, site, recordsOf("storage-2.json"));
  await press(page, "Right");
  await page.reload();
  await expect(page.locator(".seats li")).toContainText([/Ann.*On 5/, /Bo.*On 15/]);
  await press(page, "Undo", "Undo", "Undo");
  await expect(page.locator(".question")).toContainText("🐄");
  const [game] = Object.values(await saved(page, "game"));
  const [expected] = Object.values(JSON.parse(sample("storage-3.json")));
  expect(game).toMatchObject({ version: 3, rolls: expected.rolls, undone: expected.undone });
});

test("what version 3 stored is still read @main", async ({ page, site }) => {
  await visitWith(page, site, recordsOf("storage-3.json"));
  await expect(page.locator(".question")).toContainText("🐄");
  await press(page, "Right");
  await expect(page.locator(".seats li")).toContainText([/Ann.*On 5/, /Bo.*On 4/]);
});

test("a game and a link with choices are still read @main", async ({ page, site }) => {
  await visitWith(page, site, recordsOf("storage-3-choices.json"));
  await expect(page.locator(".seats li")).toContainText([/Ann.*On 3/, /Bo/]);
  await expect(page.locator(".options button")).toHaveText([
    /8 to 11/,
    /6 to 9/,
    /2 to 5/,
    /Back 2 to 1/,
  ]);
  await page.goto(site.url + sample("link-3.txt").trim());
  const { board } = JSON.parse(sample("storage-3-choices.json"))["ladders.board.5d0a41c7be92"];
  const { turns } = analyze("-", JSON.stringify(board));
  await expect(figure(page, "alone")).toHaveText(turns.mean.toFixed(2));
});

test("a link of version 2 is still read @main", async ({ page, site }) => {
  await page.goto(site.url + sample("link-2.txt").trim());
  const { board } = JSON.parse(sample("storage-2.json"))["ladders.game.7c1e5b20a9f3"];
  const { turns } = analyze("-", JSON.stringify(board));
  await expect(figure(page, "alone")).toHaveText(turns.mean.toFixed(2));
  await expect(page.locator(".board")).toContainText("Go back 3");
});

test("a link opened while the page starts is not lost to a saved game", async ({ page, site }) => {
  await page.addInitScript((address) => {
    addEventListener("DOMContentLoaded", () => history.replaceState(null, "", address));
  }, sampleLink);
  await visitWith(page, site, records);
  await expect(page.getByText("A board shared with you")).toBeVisible();
});

test("a damaged link gets a message and leaves storage alone", async ({ page, site }) => {
  await visitWith(page, site, records);
  await expect(page.getByRole("status")).toBeVisible();
  for (const [address, message] of [
    [sampleLink.slice(0, -3), "cut short"],
    [sampleLink.replace("=1.", "=4."), "newer version"],
    [`${sampleLink.slice(0, 60)}AAAA${sampleLink.slice(64)}`, "damaged"],
    [pack('{"version":1,"squares":30,"snakes":[[40,2]]}'), "off the board"],
    [pack(" ".repeat(20 << 20)), "damaged"],
    ["#track=constructor", "no built-in board"],
    ["#board=%E0%A4%A", "damaged"],
    ["#game=missing", "not saved"],
    ["#boar", "cannot be opened"],
    ["#make=__proto__", "not saved"],
  ]) {
    await page.goto(site.url + address);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await stored(page)).toEqual(records);
});

test("damaged records get a message and are left as they are", async ({ page, site }) => {
  const game = JSON.parse(records["ladders.game.0b7d44e1a6c8"]);
  const changed = (fields) => JSON.stringify({ ...game, ...fields });
  const damaged = {
    "ladders.game.a": "{not json",
    "ladders.game.b": "null",
    "ladders.game.c": changed({ rolls: [[13]] }),
    "ladders.game.d": changed({ players: [{ name: {} }] }),
    "ladders.game.e": changed({ players: [] }),
    "ladders.game.f": changed({ version: 4 }),
    "ladders.game.h": changed({ wrong: [0] }),
    "ladders.game.i": changed({ pending: "4" }),
    "ladders.game.j": changed({ version: 3, rolls: ["right"] }),
    "ladders.game.k": changed({ version: 3, undone: [[13]] }),
    "ladders.board.g": changed({ board: { squares: -1 } }),
  };
  await visitWith(page, site, damaged, "#track=ccc-2003");
  for (const message of [
    "saved game is damaged",
    "saved board or setting is damaged",
    "newer version",
  ]) {
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  }
  await press(page, 9);
  await expect(page.getByRole("status")).toHaveText("You are now on square 10");
  expect(await stored(page)).toMatchObject(damaged);
});

test("with storage blocked there is a warning, and play goes on", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("blocked or full");
  await startWithRealDice(page);
  await press(page, 1, 2, 3);
  await expect(page.getByRole("status")).toHaveText("Player 1 is now on square 41");
});

test("with storage full play goes on, and is saved once there is room", async ({ page, site }) => {
  await page.goto(`${site.url}#track=ccc-2003`);
  await press(page, 9);
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler = localStorage.getItem("filler");
      } catch {
        // Half as much may fit.
      }
    }
  });
  await press(page, 11, 12);
  await expect(page.getByRole("alert")).toContainText("blocked or full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, 7);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("You are now on square 64");
});
