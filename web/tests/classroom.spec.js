// Words, actions, pictures and class sets in Make.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, boardRecord, expect, printedPages, test, visitWith } from "./fixtures.js";
import {
  banner,
  clickSquares,
  field,
  figure,
  press,
  saved,
  shareLink,
  type,
  unfold,
} from "./steps.js";

const record = async (page) => Object.values(await saved(page, "board"))[0];
const make = async (page, site, board) => {
  await visitWith(page, site, { "ladders.board.a": boardRecord(board) }, "#make=a");
  await page.locator(".touch-layer").waitFor();
};
const expectMeanOf = (page, flags) =>
  expect(figure(page, "alone")).toHaveText(analyze(flags).turns.mean.toFixed(2));

async function paste(page, text, where) {
  await field(page, "Paste a list").check();
  await page.locator("textarea").fill(text);
  await field(page, where).check();
  await press(page, "Fill the board");
}

test("the new rules give the command line's figures", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await unfold(page, "House rules");
  await type(page, "Starting roll leads to", "2");
  await expect(page.getByRole("alert")).toHaveText("Give the “Rolls needed to start” first.");
  await type(page, "Rolls needed to start", "6");
  await type(page, "Starting roll leads to", "3");
  await field(page, "Roll again").selectOption("After certain rolls");
  await type(page, "Rolls that go again", "1, 5, 7");
  await type(page, "Winning square", "68");
  await field(page, "A roll past the last square").selectOption("Win anyway");
  await expectMeanOf(page, "classic --enter 6 --entry 3 --again 1,5 --goal 68 --overshoot win");
  await expect(page.getByText("“Rolls that go again” has 7, which the dice never")).toBeVisible();
});

test("a square gets an action, and only then is the board of version 2 @main", async ({
  page,
  site,
}) => {
  await make(page, site, { ladders: [[4, 14]] });
  await clickSquares(page, 7);
  await press(page, "Words or action for square 7");
  await type(page, "Words", "Miss a turn");
  await expect(page.getByText("square 7 reads like an action")).toBeVisible();
  expect(await record(page)).toMatchObject({ version: 1, board: { version: 1 } });
  expect(await shareLink(page)).toContain("#board=1.");
  await press(page, "Close");

  await clickSquares(page, 7);
  await press(page, "Words or action for square 7");
  await field(page, "Action").selectOption("Miss a turn");
  await type(page, "Turns", "2");
  await expect(page.getByText("reads like an action")).toHaveCount(0);
  await unfold(page, "Action squares");
  await field(page, "Action").selectOption("Go back");
  await type(page, "On square", "4");
  await expect(page.getByRole("alert")).toContainText("both “Go back 3” and the ladder from 4");
  await type(page, "On square", "40");
  await expect(page.locator(".board")).toContainText("Go back 3");
  const { version, board } = await record(page);
  expect([version, board.actions]).toEqual([2, { 7: "miss 2", 40: "back 3" }]);
  const { turns } = analyze(
    "-",
    "squares = 100\nladders = [[4, 14]]\n[actions]\n7 = 'miss 2'\n40 = 'back 3'",
  );
  await press(page, "Remove the action of square 40");
  await expect(banner(page)).toContainText("Removed the action “Go back 3” of square 40.");
  await press(page, "Restore");
  const shared = await shareLink(page);
  expect(shared).toContain("#board=2.");
  await page.goto(shared);
  await expect(figure(page, "alone")).toHaveText(turns.mean.toFixed(2));
});

test("thirty words take one Enter each, and pass over snakes' heads @main", async ({
  page,
  site,
}) => {
  await make(page, site, { squares: 36, snakes: [[5, 2]], actions: { 9: "again" } });
  await unfold(page, "Words and questions");
  await field(page, "Words").focus();
  const words = Array.from({ length: 30 }, (_, index) => `w${index}`);
  await page.keyboard.type(words.map((word) => `${word}\n`).join(""));
  await page.keyboard.type("2 + 2");
  await page.keyboard.press("Tab");
  await page.keyboard.type("4\nlast\n");
  const { labels, answers } = (await record(page)).board;
  expect(Object.values(labels)).toEqual([...words, "2 + 2", "last"]);
  expect([labels[5], labels[9], answers]).toEqual([undefined, undefined, { 33: "4" }]);
});

test("a pasted list fills the board, and cells go to their squares @main", async ({
  page,
  site,
}) => {
  await make(page, site, { squares: 20, snakes: [[17, 4]], labels: { 2: "old" } });
  await unfold(page, "Words and questions");
  await paste(page, "7 × 8\t56\n6 × 9\t54\n3 × 4\t12\n", "Repeat and shuffle");
  const { labels, answers } = (await record(page)).board;
  expect(Object.keys(labels)).toHaveLength(18);
  for (const [square, sum] of Object.entries(labels)) {
    expect(Number(answers[square])).toBe(sum[0] * sum[4]);
    expect(Object.values(labels).filter((other) => other === sum)).toHaveLength(6);
  }
  await press(page, "Restore");
  await paste(page, "a\n".repeat(21), "In order");
  await expect(page.getByRole("alert")).toContainText("words for 21 squares");
  expect((await record(page)).board.labels).toEqual({ 2: "old" });
  await paste(page, "Square\tWord\tAnswer\tAction\n3\tcow\tKuh\t\n8\t\t\tlose 2 turns", "In order");
  const { board } = await record(page);
  expect([board.labels, board.answers, board.actions]).toEqual([
    { 3: "cow" },
    { 3: "Kuh" },
    { 8: "miss 2" },
  ]);
});

test("an emoji fills its square", async ({ page, site }) => {
  await make(page, site, { squares: 25, labels: { 7: "🐄", 8: "cow" } });
  const height = async (text) =>
    (await page.locator(".board").getByText(text).boundingBox()).height;
  expect(await height("🐄")).toBeGreaterThan(2 * (await height("cow")));
});

test("pictures are added by name or by word, kept and printed @main", async ({ page, site }) => {
  await make(page, site, { squares: 20, labels: { 2: "Cow", 3: "hen", 4: "pig", 6: "cow" } });
  await unfold(page, "Pictures for printing");
  const png = readFileSync(join(import.meta.dirname, "../public/icon-512.png"));
  const svg = readFileSync(join(import.meta.dirname, "../public/icon.svg"));
  const file = (name, buffer = png, mimeType = "image/png") => ({ name, mimeType, buffer });
  const input = page.locator("input[type=file]");
  await input.setInputFiles([
    file("COW.png"),
    file("hen.png", png.subarray(0, 40)),
    file("pig.svg", svg, "image/svg+xml"),
    file("yak.png"),
  ]);
  await expect(page.getByRole("alert")).toContainText(/“hen.png” is damaged.*“yak.png”/s);
  await expect(page.getByText("Added 2 pictures.")).toBeVisible();
  await page.evaluate(() =>
    addEventListener("click", (event) => event.target.type === "file" && event.preventDefault()),
  );
  await press(page, "Add a picture of hen");
  await input.setInputFiles(file("IMG_0001.png"));
  await expect(page.getByText("Added 1 picture.")).toBeVisible();
  await page.reload();
  await press(page, "Print");
  await expect(page.locator("#sheets image")).toHaveCount(4);
});

test("a class set has different pages, then the rules with a note, and the key", async ({
  page,
  site,
}) => {
  const [labels, answers] = [
    { 1: "2 × 7", 2: "3 × 7", 3: "9 × 7" },
    { 1: "14", 2: "21", 3: "63" },
  ];
  await make(page, site, { squares: 20, labels, answers });
  await press(page, "Print");
  await page.getByLabel("A class set").check();
  await type(page, "Copies", "999");
  await expect(page.getByRole("alert")).toContainText("1 to 200 copies");
  await type(page, "Copies", "5");
  await page.evaluate(() => {
    window.print = () => {
      window.printed = [...document.querySelectorAll("#sheets svg")].map((svg) => svg.textContent);
    };
  });
  await field(page, "Your own lines, after the rules").fill("Whisper.");
  await press(page, "Print or save as PDF");
  const sheets = await (await page.waitForFunction(() => window.printed)).jsonValue();
  expect(new Set(sheets.slice(0, 5)).size).toBe(5);
  expect(sheets[5]).toContain("Whisper.");
  expect(sheets.map((sheet) => sheet.includes("63"))).toEqual([...Array(7).fill(false), true]);
  expect(await printedPages(page)).toBe(8);

  await page.reload();
  await press(page, "Print");
  await expect(page.locator("#sheets svg")).toHaveText(sheets);
});

test("typing goes on after a word is replaced", async ({ page, site }) => {
  await make(page, site, { squares: 20, labels: { 1: "cow" } });
  await unfold(page, "Words and questions");
  await field(page, "Square").fill("1");
  await type(page, "Words", "a duck");
  await expect(banner(page)).toContainText("Replaced the label “cow”");
  await page.keyboard.type("a goat\n", { delay: 50 });
  expect((await record(page)).board.labels).toEqual({ 1: "a duck", 2: "a goat" });
});

test("a list outlasts a look at the other form, and a remark only its own list", async ({
  page,
  site,
}) => {
  await make(page, site, { squares: 20 });
  await unfold(page, "Words and questions");
  const list = Array.from({ length: 40 }, (_, index) => `word ${index}`).join("\n");
  await paste(page, list, "Repeat and shuffle");
  await expect(page.getByRole("alert")).toContainText("of the 40 words");
  await paste(page, list, "In order");
  await expect(page.getByRole("alert")).toHaveText([/the board has 20/]);
  for (const form of ["One by one", "Paste a list"]) await field(page, form).check();
  await expect(page.locator("textarea")).toHaveValue(list);
});

test("the keyboard returns to its square after the words are saved", async ({ page, site }) => {
  await make(page, site, { squares: 20 });
  await page.locator(".touch-layer").press("ArrowRight");
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await type(page, "Words", "cow");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator(".hint")).toHaveText("Square 2. Enter starts a jump here.");
});

test("a class set with a large picture in every square is laid out", async ({ page, site }) => {
  const labels = { 1: "cow", 2: "hen", 3: "pig", 4: "yak" };
  await make(page, site, { squares: 20, labels });
  // Noise does not compress, so the squares' copies would come to over 450 MB.
  const noise = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
    <filter id="f"><feTurbulence baseFrequency="0.9"/></filter>
    <rect width="400" height="400" filter="url(#f)"/></svg>`;
  const file = { mimeType: "image/svg+xml", buffer: Buffer.from(noise) };
  await unfold(page, "Pictures for printing");
  await page
    .locator("input[type=file]")
    .setInputFiles(Object.values(labels).map((word) => ({ ...file, name: `${word}.svg` })));
  await expect(page.getByText("Added 4 pictures.")).toBeVisible();
  await press(page, "Print");
  await page.getByLabel("A class set").check();
  await type(page, "Copies", "40");
  await expect(page.getByText("42 sheets")).toBeVisible();
  const url = await page.locator("#sheets image").first().getAttribute("href");
  expect(url.length * 19 * 40).toBeGreaterThan(450e6);
  const preview = await page.getByAltText("Sheet 1").getAttribute("src");
  expect(decodeURIComponent(preview).includes(url)).toBe(true);
});
