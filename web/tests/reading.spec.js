// The page can be read and reached.

import {
  boardRecord,
  expect,
  gameRecord,
  printedPages,
  test,
  visitGame,
  visitWith,
} from "./fixtures.js";
import { field, figure, link, press, saved, type, unfold } from "./steps.js";

test("four players' cards show their squares and chances @main", async ({ page, site }) => {
  await visitGame(
    page,
    site,
    {},
    { players: ["Ann", "Bo", "Cy", "Di"], rolls: [[1], [2], [3], [4]] },
  );
  await expect(page.locator(".chance")).toHaveCount(4);
  for (const text of [1, 2, 3, 4].map((square) =>
    page.locator(".seats").getByText(`On ${square}`),
  )) {
    await expect(text).toBeInViewport({ ratio: 1 });
    await expect(text).toHaveCSS("clip-path", "none");
  }
});

test("any number of games can be typed, and a million is offered @main", async ({ page, site }) => {
  await page.goto(`${site.url}#explore=classic`);
  await field(page, "1 million").check();
  await press(page, "Simulate");
  await expect(page.getByText("1,000,000 games played")).toBeVisible();
  await type(page, "Or any number", "12,345");
  await expect(page.getByText("12,345 games played")).toBeVisible();
  await type(page, "Or any number", "lots");
  await expect(page.getByRole("alert")).toContainText("as a whole number");
});

test("a screen reader hears a repeated roll, and whose turn it is", async ({ page, site }) => {
  const live = page.locator(".news [aria-live]");
  await visitGame(page, site, { rules: { enter: [6] } }, { players: [""] });
  await press(page, 2);
  const first = await live.textContent();
  await press(page, 2);
  await expect(live).not.toHaveText(first);
  await visitGame(page, site, {}, { realDice: false, rolls: [[3]] });
  await expect(live).toContainText("It is Bo’s turn.");
});

test("digits enter a real roll @main", async ({ page, site }) => {
  const rolls = async () => (await saved(page, "game")).a.rolls.flat();
  await visitGame(page, site, { rules: { dice: "d12" } });
  await page.getByText("What did Ann roll?").waitFor();
  await page.keyboard.type("712", { delay: 50 });
  await page.keyboard.type("1");
  await expect(page.getByText("1… Type on, or press Enter.")).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.type("13", { delay: 50 });
  await expect(page.getByRole("alert")).toContainText("cannot give 13");
  expect(await rolls()).toEqual([7, 12, 1]);
});

test("saved games are listed with their dates and squares @main", async ({ page, site }) => {
  const updated = Date.UTC(2026, 2, 14, 12);
  await visitWith(page, site, {
    "ladders.game.a": gameRecord({ name: "Farm" }, { rolls: [[3], [5]], updated }),
    "ladders.game.b": gameRecord({ name: "Zoo" }, { rolls: [[1]], updated: updated + 1 }),
  });
  await link(page, "Saved").click();
  const row = page.getByRole("link", { name: /^Farm/ });
  await expect(row).toContainText(/Ann on 3 and Bo on 5.*Mar 1[45], 2026/);
  await row.click();
  await expect(page.getByRole("status")).toHaveText("Bo is now on square 5");
});

test("a long number stays on one line, inside its tile @main", async ({ page, site }) => {
  const snakes = Array.from({ length: 12 }, (_, index) => [10 + 3 * index, 1]);
  const slow = boardRecord({ squares: 50, snakes, rules: { dice: "d2" } });
  await visitWith(page, site, { "ladders.board.a": slow }, "#explore=a");
  await expect(figure(page, "alone")).toHaveText(/^[\d,]{7,}\.\d\d$/);
  const spills = (figures) =>
    figures.filter((one) => one.clientHeight > 35 || one.scrollWidth > one.clientWidth).length;
  expect(await page.locator(".tile dd").evaluateAll(spills)).toBe(0);
});

test("1,000 minutes are a thousand, and 7,5 are seven and a half", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await press(page, "Design");
  await page.evaluate(() => {
    window.asked = [];
    Worker.prototype.postMessage = ({ name, input }) =>
      name === "design" && window.asked.push(input[1].minutes);
  });
  for (const minutes of ["1,000", "7,5", "1.000"]) await type(page, "Minutes", minutes);
  await expect(page.getByRole("alert")).toContainText("Give the minutes");
  expect(await page.evaluate(() => window.asked)).toEqual([1000, 7.5]);
});

test("a refusal uses the words on the screen", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await unfold(page, "House rules");
  await expect(field(page, "Ending a turn on someone sends them to the start")).toBeVisible();
  await type(page, "Rolls needed to start", "7");
  await type(page, "Start square", "100");
  await expect(page.getByRole("alert")).toHaveText([
    "The start square must be below the winning square, 100.",
    "The dice never give any of the “Rolls needed to start”.",
  ]);
});

test("a sideways board prints with no blank page, and a label too long for its square on a sheet of its own @main", async ({
  page,
  site,
}) => {
  const wide = { squares: 60, columns: 10, labels: { 7: "a long story ".repeat(40) } };
  await visitWith(page, site, { "ladders.board.a": boardRecord(wide) }, "#make=a");
  await press(page, "Print");
  await field(page, "Paper").selectOption("a4");
  await page.locator("#sheets .wide-sheet").waitFor({ state: "attached" });
  await expect(page.getByText(/numbered sheet/).last()).toBeVisible();
  const sheets = await page.locator(".previews img").count();
  expect(await printedPages(page)).toBe(sheets);
});

test("cells pasted from a spreadsheet make a board @main", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await press(page, "Classic: change board", "Paste cells");
  await page.keyboard.insertText("Square\tGoes to\tWord\n3\t22\t\n4\t\tcow\n27\t1\t\n");
  await press(page, "Make the board");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pasted board");
  const [{ board }] = Object.values(await saved(page, "board"));
  expect(board).toMatchObject({ ladders: [[3, 22]], snakes: [[27, 1]], labels: { 4: "cow" } });
});
