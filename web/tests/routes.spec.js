// One board, its rules and its players, from one screen to the next.

import { analyze, boardRecord, expect, test, visitWith } from "./fixtures.js";
import {
  button,
  chooseBoard,
  field,
  figure,
  link,
  openFile,
  press,
  saved,
  shareLink,
  tap,
  unfold,
} from "./steps.js";

const PAST_THE_END = "A roll past the last square";
const names = (page) => page.getByLabel(/^Name of player/);
const inForce = (page) => page.locator(".start .rules-in-force");
const rulesPlayed = async (page) => Object.values(await saved(page, "game"))[0].board.rules;
const setting = (name, value) => ({
  [`ladders.setting.${name}`]: JSON.stringify({ version: 1, updated: 1, value }),
});

test("a rule set in Play is counted in Explore, and outlasts a reload @main", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await unfold(page, "House rules");
  await field(page, PAST_THE_END).selectOption("bounce");
  await link(page, "Explore").click();
  const { mean } = analyze("classic --overshoot bounce").turns;
  await expect(figure(page, "alone")).toHaveText(mean.toFixed(2));
  await link(page, "Play").click();
  await page.reload();
  await expect(inForce(page)).toContainText("Bounce back");
  await press(page, "Start game");
  expect(await rulesPlayed(page)).toEqual({ overshoot: "bounce" });
});

test("a shared board starts with its own rules, and old house rules are only offered", async ({
  page,
  site,
}) => {
  const quiz = boardRecord({
    version: 2,
    name: "Quiz",
    labels: { 4: "cow" },
    rules: { quiz: 0.8 },
  });
  const records = {
    "ladders.board.a": quiz,
    ...setting("rules", { quiz: null, overshoot: "win" }),
  };
  await visitWith(page, site, records, "#make=a");
  await page.goto(await shareLink(page));
  await press(page, "Play it");
  await expect(inForce(page)).toHaveText("Quiz: a wrong answer takes the move back.");
  await press(page, "Use them", "Start game");
  expect(await rulesPlayed(page)).toEqual({ overshoot: "win", quiz: 0.8 });
});

test("a designed game takes as long in Play as was ordered", async ({ page, site }) => {
  await visitWith(page, site, setting("rules", { dice: "d12", overshoot: "win" }), "#make=classic");
  await press(page, "More players", "Design", "Design it", "Use this board", "Play it");
  await expect(page.locator(".length")).toHaveText(/About 10 minutes for.3.players/);
  await expect(names(page)).toHaveCount(3);
});

test("named players and the list of tape come back from Explore", async ({ page, site }) => {
  const players = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name, computer: false }));
  await visitWith(page, site, setting("players", players));
  await link(page, "Explore").click();
  await expect(figure(page, "for 4 players")).toContainText("minutes");
  await page.getByRole("button", { name: /^Show all/ }).click();
  await page.getByRole("button", { name: /^Play it so: Tape over the snake on \d+\.$/ }).click();
  await expect(names(page).last()).toHaveValue("Di");
  await unfold(page, "House rules");
  await field(page, PAST_THE_END).selectOption("win");
  await link(page, "Explore").click();
  await link(page, "Play").click();
  await expect(page.locator(".setup .prose li")).toHaveText([/^Remove the snake/]);
});

test("the first tap on Start takes a typed rule, and an invalid one stops it", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await unfold(page, "House rules");
  await field(page, "Start square").fill("500");
  await tap(button(page, "Start game"));
  await expect(field(page, "Start square")).toBeFocused();
  expect(await saved(page, "game")).toEqual({});
  await field(page, "Start square").fill("5");
  await tap(button(page, "Start game"));
  await expect(page.locator(".game")).toBeVisible();
  expect(await rulesPlayed(page)).toEqual({ start: 5 });
});

test("a file opens under its own name, and not one that begins with it", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  for (const name of ["farmyard", "farm"]) {
    await openFile(page, `${name}.txt`, "squares 30\n3 22");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await chooseBoard(page, "farmyard");
  await link(page, "Play").click();
  await expect(page.locator(".hero h2")).toHaveText("farmyard");
});
