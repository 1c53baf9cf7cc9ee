import { analyze, expect, test, visitGame } from "./fixtures.js";
import {
  button,
  centreOf,
  field,
  link,
  press,
  rollButton,
  startWithRealDice,
  stored,
  tap,
  type,
  unfold,
} from "./steps.js";

const status = (page) => page.getByRole("status");

test("the exercise's sample, on a phone @main", async ({ page, site }) => {
  await page.goto(`${site.url}#track=ccc-2003`);
  await expect(page.getByRole("button", { name: /\d/ })).toHaveText(
    "2 3 4 5 6 7 8 9 10 11 12".split(" "),
  );
  await expect(status(page)).toHaveCount(1);
  for (const part of [
    page.locator(".board"),
    status(page),
    button(page, "2"),
    button(page, "12"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const squares = [10, 21, 33, 64, 86, 91, 91];
  for (const [turn, roll] of [9, 11, 12, 7, 3, 5, 10].entries()) {
    await tap(button(page, String(roll)));
    await expect(status(page)).toHaveText(`You are now on square ${squares[turn]}`);
  }
  await press(page, 9);
  await expect(status(page)).toHaveText("You are now on square 100 You Win!");
  await page.reload();
  await expect(status(page)).toContainText("You Win!");
  await press(page, "Undo");
  await expect(status(page)).toHaveText("You are now on square 91");
});

test("the track link resumes, and leaves another game alone", async ({ page, site }) => {
  await page.goto(site.url);
  await startWithRealDice(page);
  await press(page, 4);
  await page.goto(`${site.url}#track=ccc-2003`);
  await press(page, 9, 11);
  await page.reload();
  await expect(status(page)).toHaveText("You are now on square 21");
  await page.goto(site.url);
  await expect(status(page)).toHaveText("Player 1 is now on square 14");
});

test("a fresh visitor has rolled after two taps @main", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, "Start game")).toBeInViewport({ ratio: 1 });
  await tap(button(page, "Start game"));
  await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
  await tap(rollButton(page));
  await expect(status(page)).toHaveText(/^Player 1 is now on square (38|2|3|14|5|6)$/);
});

test("a game survives a reload, and edits of its board", async ({ page, site }) => {
  await page.goto(`${site.url}#make=empty`);
  await page.getByText("Snakes and ladders", { exact: true }).click();
  await field(page, "From").fill("3");
  await type(page, "To", "50");
  await press(page, "Play it");
  await startWithRealDice(page);
  await press(page, 3, 2);
  await link(page, "Make").click();
  await page.getByText("Snakes and ladders", { exact: true }).click();
  await press(page, "Remove the ladder from 3 to 50");
  await link(page, "Play").click();
  await page.reload();
  await expect(page.locator(".seats li")).toContainText(["On 50", "On 2"]);
});

test("the chances of winning are the command line's @main", async ({ page, site }) => {
  await page.goto(site.url);
  await startWithRealDice(page);
  await press(page, 1, 2);
  const { wins } = analyze("classic --at 38,2").game;
  await expect(page.locator(".chance")).toHaveText(wins.map((w) => `${(w * 100).toFixed(0)}%`));
});

test("chances that take a while show how far they are, and play goes on", async ({
  page,
  site,
}) => {
  await visitGame(page, site, { squares: 10000, snakes: [[9000, 20]] });
  await page.waitForFunction(() => document.querySelector("progress.solving")?.value > 0);
  await press(page, 2);
  await expect(status(page)).toHaveText("Ann is now on square 2");
});

test("two tabs play one game @main", async ({ page, context, site }) => {
  await visitGame(page, site, {});
  await press(page, 1);
  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, 2);
  await expect(status(page)).toHaveText("Bo is now on square 2");
  await press(page, 3);
  await expect(status(other)).toHaveText("Ann is now on square 4");
});

test("under doubles each die is asked for", async ({ page, site }) => {
  await visitGame(page, site, { rules: { dice: "2d6", again: "doubles" } });
  await press(page, 5, "Undo", 3);
  await expect(page.getByText("3 so far. Die 2 of 2 for Ann?")).toBeVisible();
  await press(page, 3, 1, 2);
  await expect(status(page)).toHaveText("Ann is now on square 9");
  await expect(page.getByText("Die 1 of 2 for Bo?")).toBeVisible();
});

test("many totals are typed, and an impossible one moves nothing", async ({ page, site }) => {
  await visitGame(page, site, { squares: 400, rules: { dice: "10d20" } }, { players: [""] });
  const question = "What did you roll? (10 to 200)";
  await type(page, question, "9");
  await expect(page.getByRole("alert")).toContainText("cannot give 9");
  await type(page, question, "137");
  await expect(status(page)).toHaveText("You are now on square 137");
});

test("a computer takes its turns, and undo goes back to a person's", async ({ page, site }) => {
  await visitGame(page, site, {}, { players: ["Ann", "Robot"] });
  await press(page, 2);
  await expect(status(page)).toContainText("Robot is now on square");
  await press(page, "Undo");
  await expect(status(page)).toHaveText("Ann goes first");
});

test("starting over can be taken back", async ({ page, site }) => {
  await visitGame(page, site, { rules: { bump: true } });
  await press(page, 5, 5);
  await expect(page.getByText("That bumps Ann back to the start.")).toBeVisible();
  await press(page, "Game menu", "Start over");
  await expect(status(page)).toHaveText("Ann goes first");
  await press(page, "Restore");
  expect(JSON.parse((await stored(page))["ladders.game.a"]).rolls).toEqual([[5], [5]]);
});

test("a piece hops from square to square, unless motion is reduced", async ({ page, site }) => {
  await visitGame(page, site, { ladders: [[13, 48]] }, { players: [""] });
  const piece = page.locator(".piece");
  await piece.waitFor();
  await press(page, 4, 5);
  await expect(piece).toHaveAttribute("data-square", "9");
  expect(await piece.evaluate((element) => element.getAnimations().length)).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  const stops = await button(page, "4").evaluate(async (key) => {
    key.click();
    await new Promise(requestAnimationFrame);
    const element = document.querySelector(".piece");
    const [{ effect }] = element.getAnimations();
    return effect.getKeyframes().map(({ computedOffset }) => {
      element.getAnimations()[0].currentTime = computedOffset * (effect.getTiming().duration - 1);
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  });
  let from = 0;
  for (const square of [9, 10, 11, 12, 13, 48]) {
    const { x, y } = await centreOf(page, square);
    from = stops.findIndex((stop, at) => at >= from && Math.hypot(stop.x - x, stop.y - y) < 8);
    expect(from, `the piece passes square ${square}`).toBeGreaterThanOrEqual(0);
  }
});

test("quick taps all count, and one too many does not wipe the win", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#track=ccc-2003`);
  const keys = [];
  for (const roll of [9, 11, 12, 7, 3, 5, 10, 9, 9]) {
    keys.push(await button(page, String(roll)).boundingBox());
  }
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const { x, y } of keys) await page.touchscreen.tap(x + 20, y + 20);
  await page.clock.resume();
  await expect(status(page)).toHaveText("You are now on square 100 You Win!");
  await press(page, "Play again");
  await expect(status(page)).toHaveText("You start on square 1");
});

test("a name cannot turn the page's words backwards", async ({ page, site }) => {
  await visitGame(page, site, {}, { players: ["Ann\u202e", "Bo"] });
  await expect(status(page)).toHaveText("Ann goes first");
});

test("a new game is on the board that is ticked, or that the link names", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await press(page, "Change board");
  await expect(page.locator("dialog [aria-current=true]")).toContainText("Classic");
  await page.goto(`${site.url}#new=gone`);
  await expect(page.getByRole("heading")).toHaveText("That board is not saved on this device");
});

test("a move is told as the command tells it, with its label and any trap", async ({
  page,
  site,
}) => {
  const board = { squares: 13, labels: { 4: "cow" }, rules: { dice: "2d6" } };
  await visitGame(page, site, board);
  await press(page, 4);
  await expect(page.getByText('Ann rolls 4 and moves to 4. It says "cow".')).toBeVisible();
  await press(page, 12);
  await expect(page.getByText("Bo is trapped: no rolls lead from there")).toBeVisible();
});

test("when every piece is trapped, nobody is asked for a roll @main", async ({ page, site }) => {
  await page.goto(site.url);
  await unfold(page, "House rules");
  await field(page, "Dice").selectOption("2d6");
  await startWithRealDice(page);
  await press(page, 12, 12, 12, 12, 4, 4, 12, 12, 3, 3);
  await expect(status(page)).toContainText("Nobody can win");
  await expect(button(page, "3")).toHaveCount(0);
  await press(page, "Play again");
  await expect(status(page)).toHaveText("Player 1 goes first");
});
