import { analyze, expect, test } from "./fixtures.js";
import { button, field, figure, link, openFile, press, rollButton, unfold } from "./steps.js";

test.beforeEach(({ page, site }) => page.goto(`${site.url}#explore=classic`));

test("the analysis is the command line's", async ({ page }) => {
  const { game, turns, effects } = analyze("classic --players 2 --effects");
  await expect(figure(page, "half the time")).toHaveText(String(game.rounds.median));
  await expect(page.locator(".win b")).toHaveText(game.wins.map((w) => `${(w * 100).toFixed(1)}%`));
  await unfold(page, "What each jump does");
  const { mean_without } = effects.find(({ from }) => from === 87);
  const row = page.locator(".effect", { hasText: "87 to 24" });
  await expect(row).toContainText(`+${(turns.mean - mean_without).toFixed(2)}`);
  await field(page, "Turns to go").check();
  await expect(page.locator(".heat .board")).toContainText("Average turns left");
});

test("a simulation comes near the exact mean", async ({ page }) => {
  await field(page, "100,000").check();
  await press(page, "Simulate");
  await expect(figure(page, "exact average")).toHaveText("26.513");
  // Half a round is more than ten standard errors.
  expect(Number(await figure(page, "simulated").textContent())).toBeCloseTo(26.513, 0);
  await expect(page.locator(".chart").last()).toContainText("Exact");
});

test("cancelling ends the worker, and the next job runs", async ({ page }) => {
  await field(page, "1 billion").check();
  await press(page, "Simulate");
  await page.locator("progress[aria-label=Playing][value]").waitFor();
  const ended = Promise.any(
    page.workers().map((worker) => new Promise((done) => worker.on("close", done))),
  );
  await page.locator(".work", { hasText: "Playing" }).getByRole("button").click();
  await ended;
  await expect(button(page, "Try again")).toBeVisible();
  await field(page, "1,000").check();
  await press(page, "Simulate");
  await expect(page.getByText("1,000 games played")).toBeVisible();
});

test("the heaviest kind of board can be explored and played", async ({ page }) => {
  const jumps = Array.from({ length: 300 }, (_, i) => [33 * i + 5, ((i * 7919) % 9000) + 7]);
  const rules = { dice: "10d1000", overshoot: "win", bump: true };
  await openFile(page, "vast.json", JSON.stringify({ squares: 10_000, jumps, rules }));
  await expect(page.getByRole("heading", { name: "vast" })).toBeVisible();
  await link(page, "Make").click();
  await press(page, "Play it", "Start game");
  await rollButton(page).click();
  await expect(page.getByRole("status")).toHaveText(/Player 1 is now on square \d+/);
  await expect(page.locator(".piece").first()).toBeInViewport();
  const square = await page.locator(".piece").first().getAttribute("data-square");
  await expect(
    page.locator(".board text").getByText(square, { exact: true }).first(),
  ).toBeInViewport();
  expect(await page.locator(".board text").count()).toBeLessThan(2000);
  await press(page, "Game menu");
  await expect(page.getByText("known under bump only")).toBeVisible();
});

test("a board that nobody can finish says so, and compares no seats", async ({ page }) => {
  await openFile(page, "odd.json", JSON.stringify({ squares: 9, rules: { dice: "2,4" } }));
  await expect(page.getByText("No rolls lead to the goal")).toBeVisible();
  await expect(page.getByText("Does going first help?")).toHaveCount(0);
});
