// A shorter game: the ways in Explore, and tape in Design.

import { analyze, expect, printedPages, test } from "./fixtures.js";
import { button, clickSquares, field, figure, press, saved, unfold } from "./steps.js";

const record = async (page) => Object.values(await saved(page, "board"))[0];
const minutesOf = ({ board }, players) =>
  analyze(`- --players ${players}`, JSON.stringify(board)).game.turns.mean / 4;
const proposed = (page) => page.locator("dialog .prose li");

test("Explore lists the command's ways, and a button plays one @main", async ({ page, site }) => {
  await page.goto(`${site.url}#explore=classic`);
  await press(page, "More players");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Make it shorter");
  const greedy = " This is for players who always go as far as they can.";
  const { shorten } = analyze("classic --players 3 --shorten");
  await press(page, `Show all ${shorten.length} ways`);
  await expect(page.locator(".ways span")).toHaveText(
    shorten.map(
      ({ minutes, text, policy }) => `${Math.round(minutes)} minutes${text}${policy ? greedy : ""}`,
    ),
  );
  await press(page, "Play it so: Drop the exact finish, and use two dice.");
  await expect(page.locator(".length")).toHaveText(/About 8 minutes for.3.players/);
  await press(page, "Start game");
  await expect(page.locator(".seats li")).toHaveCount(3);
  await expect(page.locator(".throw .die")).toHaveCount(2);
});

test("Play says which snakes to tape over", async ({ page, site }) => {
  await page.goto(`${site.url}#explore=classic`);
  await page.getByRole("button", { name: /^Show all/ }).click();
  await press(page, "Play it so: Tape over the snake on 87.");
  await expect(page.locator(".setup .prose li")).toHaveText(["Remove the snake from 87 to 24."]);
  await page.goto(page.url().replace("#new", "#explore"));
  await page
    .getByRole("button", { name: /^Play it so/ })
    .first()
    .click();
  await expect(page.locator(".hero h2")).toHaveText("Classic, shorter 2");
});

test("long games are given in minutes, and a round is explained", async ({ page, site }) => {
  await page.goto(`${site.url}#explore=classic`);
  const { p90 } = analyze("classic --players 2").game.rounds;
  const minutes = Math.round((p90 * 2 * 15) / 60);
  await expect(figure(page, `rounds (${minutes} minutes) or fewer, 9 times`)).toHaveText(`${p90}`);
  await expect(page.getByText("A round is one turn for each player.")).toBeVisible();
});

test("the board is shaded by reach, and after the slider's turns", async ({ page, site }) => {
  await page.goto(`${site.url}#explore=classic`);
  const board = page.locator(".heat .board");
  await field(page, "Chance of a stop").check();
  await expect(board).toContainText("a turn ends on each square");
  await field(page, "Turn by turn").check();
  await page.getByRole("slider").press("Home");
  await expect(board).toContainText("after 1 turn");
  // Each face of the die leads to a square of its own.
  await expect(board.getByText(/^16\.7$|^17$/)).not.toHaveCount(0);
  for (let turn = 1; turn < 12; turn++) await page.keyboard.press("ArrowRight");
  await expect(board).toContainText("after 12 turns");
});

test("an order that tape cannot meet says what would", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await press(page, "Design");
  await field(page, "Only tape over snakes").check();
  await field(page, "Minutes, at most").fill("8");
  await press(page, "Design it");
  const advice = /Ask for 8.67 minutes or more, or let a roll past the goal win/;
  await expect(page.locator("dialog .caveat")).toHaveText(advice, { timeout: 60_000 });
});

test("tape keeps a limit, and its list stays with the board and is printed", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#make=classic`);
  await press(page, "More players", "Design");
  await field(page, "Only tape over snakes").check();
  await field(page, "Minutes, at most").fill("18");
  await press(page, "Design it");
  await expect(proposed(page)).toHaveText(["It needs no change."]);
  await field(page, "Minutes, at most").fill("13.5");
  await press(page, "Design it");
  await expect(proposed(page)).toHaveText(Array(3).fill(/^Remove the snake/));
  const changes = await proposed(page).allTextContents();
  await press(page, "Use this board");
  expect(minutesOf(await record(page), 3)).toBeLessThanOrEqual(13.5);

  await page.reload();
  const listed = page.locator("main .prose li");
  await expect(listed).toHaveText(changes);
  await press(page, "Print");
  await expect(page.locator("#sheets li")).toHaveText(changes);
  expect(await printedPages(page)).toBe(4);
  await press(page, "Close");
  await clickSquares(page, 2, 50);
  await expect(listed).toHaveText([...changes, "Add a ladder from 2 to 50."]);
});

test("Design another gives another repair", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await press(page, "Design");
  await field(page, "Adjust this one").check();
  await field(page, "Minutes").fill("12");
  await press(page, "Design it");
  const seen = [];
  while (seen.length < 3) {
    await button(page, "Use this board").waitFor();
    seen.push((await proposed(page).allTextContents()).join());
    await press(page, "Design another");
  }
  expect(new Set(seen).size).toBe(3);
});

test("Design says which rules a new board takes", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await unfold(page, "House rules");
  await field(page, "A roll past the last square").selectOption("win");
  await field(page, "Winning square").fill("50");
  await press(page, "Design");
  await expect(page.getByRole("dialog")).toContainText("A roll past the last square: Win anyway.");
  await field(page, "30 squares").check();
  await field(page, "Minutes").fill("5");
  await press(page, "Design it", "Use this board");
  const boards = Object.values(await saved(page, "board")).map(({ board }) => board);
  expect(boards.find(({ squares }) => squares === 30).rules).toEqual({ overshoot: "win" });
});

test("a design for a race with no exact answer is marked as an estimate", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#make=classic`);
  await unfold(page, "House rules");
  await field(page, "Ending a turn on someone sends them to the start").check();
  await press(page, "Design");
  await field(page, "30 squares").check();
  await field(page, "Minutes").fill("5");
  await press(page, "Design it");
  const length = page.locator("dialog .hero h3");
  await expect(length).toHaveText(/for.2.players$/);
  await page.getByRole("dialog").getByRole("button", { name: "More players" }).click();
  await press(page, "Design another");
  await expect(length).toHaveText(/for.3.players \(estimated\)$/);
});
