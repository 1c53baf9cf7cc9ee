// A dialog, a choice or a job belongs to the board that it began on.

import { boardRecord, expect, test, visitWith } from "./fixtures.js";
import { button, chooseBoard, clickSquares, field, figure, link, press, saved } from "./steps.js";

const farm = { "ladders.board.a": boardRecord({ name: "Farm", rules: { bump: true } }) };

test.beforeEach(async ({ page, site }) => {
  await visitWith(page, site, farm, "#make=a");
  await page.locator(".touch-layer").waitFor();
});

test("no dialog outlives Back @main", async ({ page }) => {
  const before = await saved(page, "board");
  const adjust = async () => {
    await press(page, "Design");
    await field(page, "Adjust this one").check();
    await press(page, "Design it");
    await button(page, "Use this board").waitFor();
  };
  const label = async () => {
    await page.locator(".touch-layer").waitFor();
    await clickSquares(page, 7);
    await press(page, "Words or action for square 7");
  };
  for (const open of [adjust, label, () => press(page, "Share"), () => press(page, "Print")]) {
    await chooseBoard(page, "Classic");
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Farm");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  expect(await saved(page, "board")).toEqual(before);
});

test("a chosen square does not follow to another board", async ({ page }) => {
  await clickSquares(page, 13);
  await chooseBoard(page, "Classic");
  await page.locator(".touch-layer").waitFor();
  await clickSquares(page, 55);
  await expect(page.locator(".hint")).toHaveText(
    "Square 55. Tap where it should lead, or the pencil for words or an action.",
  );
});

test("a cancelled simulation stays cancelled", async ({ page }) => {
  await link(page, "Explore").click();
  await field(page, "1 billion").check();
  await press(page, "Simulate");
  const playing = page.locator(".work", { hasText: "Playing" });
  await expect(playing).toContainText("%");
  await playing.getByRole("button").click();
  await press(page, "More players", "Fewer players");
  await expect(figure(page, "for 2 players")).toContainText("minutes");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
});

test("old figures are gone while new ones are worked out", async ({ page }) => {
  await expect(page.getByText("Exact figures")).toBeVisible();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await press(page, "More players");
  await expect(page.getByText("Exact figures")).toHaveCount(0);
  await expect(page.locator(".tile dd")).toHaveText(["…", "…", "…"]);
  await expect(page.locator(".chart")).toHaveCount(0);
});

test("Undo leaves another tab's edits alone @main", async ({ page, context, site }) => {
  await clickSquares(page, 2, 50);
  const other = await context.newPage();
  await other.goto(`${site.url}#make=a`);
  await other.locator(".touch-layer").waitFor();
  await clickSquares(other, 3, 70);
  await page.bringToFront();
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+z");
  await clickSquares(page, 4, 80);
  await press(page, "Undo");
  await expect(button(page, "Undo")).toBeDisabled();
  expect((await saved(page, "board")).a.board.ladders).toEqual([
    [2, 50],
    [3, 70],
  ]);
});
