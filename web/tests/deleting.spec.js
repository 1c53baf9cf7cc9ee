// A double tap does one thing, and whatever is deleted can be restored.

import { boardRecord, expect, gameRecord, test, visitGame, visitWith } from "./fixtures.js";
import {
  banner,
  button,
  centreOf,
  doubleTap,
  field,
  link,
  press,
  rollButton,
  saved,
  unfold,
} from "./steps.js";

const twoBoards = {
  "ladders.board.a": boardRecord(
    {
      name: "Farm",
      ladders: [
        [3, 50],
        [5, 60],
      ],
      labels: { 4: "cow", 6: "hen" },
    },
    2,
  ),
  "ladders.board.b": boardRecord({ name: "Zoo" }),
};
const ids = async (page, kind) => Object.keys(await saved(page, kind)).sort();
const rolls = async (page) => Object.values(await saved(page, "game"))[0].rolls;

test.describe("a double tap", () => {
  test.beforeEach(({ page }) => page.clock.install());

  test("deletes one board, whose name and Restore stay @main", async ({ page, site }) => {
    await visitWith(page, site, twoBoards, "#make=a");
    await page.locator(".chart svg").waitFor();
    await doubleTap(page, button(page, "Delete board"));
    expect(await ids(page, "board")).toEqual(["b"]);
    await page.clock.fastForward("10:00");
    await expect(banner(page)).toContainText("Deleted the board “Farm”.");
    await expect(button(page, "Restore")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Farm");
  });

  test("deletes one game, and removes one player", async ({ page, site }) => {
    const players = ["Ann", "Bo", "Cy"];
    const game = (updated) => gameRecord({ name: "Farm" }, { players, rolls: [[1]], updated });
    await visitWith(page, site, { "ladders.game.a": game(2), "ladders.game.b": game(1) }, "#new");
    await doubleTap(page, button(page, "Delete the game on Farm").first());
    expect(await ids(page, "game")).toEqual(["b"]);
    await doubleTap(page, button(page, "Remove player 1"));
    await expect(banner(page)).toContainText("Removed Ann.");
    await expect(field(page, "Name of player 1")).toHaveValue("Bo");
    await press(page, "Restore", "Restore");
    await expect(field(page, "Name of player 1")).toHaveValue("Ann");
    expect(await ids(page, "game")).toEqual(["a", "b"]);
  });

  test("removes one jump, or one label", async ({ page, site }) => {
    await visitWith(page, site, twoBoards, "#make=a");
    await unfold(page, "Snakes and ladders");
    await doubleTap(page, button(page, "Remove the ladder from 3 to 50"));
    await unfold(page, "Words and questions");
    await doubleTap(page, button(page, "Remove the label of square 4"));
    const { ladders, labels } = (await saved(page, "board")).a.board;
    expect([ladders, labels]).toEqual([[[5, 60]], { 6: "hen" }]);
    await expect(banner(page)).toContainText("Removed the label “cow” of square 4.");
    await press(page, "Restore", "Restore");
    await expect(button(page, "Remove the ladder from 3 to 50")).toBeVisible();
  });

  test("starts a game without a roll, and rolls once @main", async ({ page, site }) => {
    await page.goto(site.url);
    await doubleTap(page, button(page, "Start game"));
    expect(await rolls(page)).toHaveLength(0);
    await doubleTap(page, rollButton(page));
    expect(await rolls(page)).toHaveLength(1);
  });

  test("enters one real roll, takes back one, and leaves a dialog open", async ({ page, site }) => {
    await visitGame(page, site, {}, { rolls: [[1], [2]] });
    await doubleTap(page, button(page, "5"));
    expect(await rolls(page)).toEqual([[1], [2], [5]]);
    await doubleTap(page, button(page, "Undo"));
    expect(await rolls(page)).toEqual([[1], [2]]);
    await link(page, "Explore").click();
    await doubleTap(page, button(page, "Classic: change board"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("chooses a square, and does not drop it again", async ({ page, site }) => {
    await page.goto(`${site.url}#make=empty`);
    await page.locator(".touch-layer").waitFor();
    const { x, y } = await centreOf(page, 13);
    await page.mouse.dblclick(x, y, { delay: 20 });
    await expect(page.locator(".hint")).toContainText("Square 13.");
  });
});

test("Enter held down rolls once", async ({ page, site }) => {
  await visitGame(page, site, {}, { realDice: false });
  await rollButton(page).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  expect(await rolls(page)).toHaveLength(1);
});

test("deleted boards and a cleared game come back after a reload @main", async ({ page, site }) => {
  const game = gameRecord({ name: "Sea" }, { rolls: [[4], [2]] });
  await visitWith(page, site, { ...twoBoards, "ladders.game.c": game });
  await press(page, "Game menu", "Start over");
  await expect(banner(page)).toContainText("Cleared 2 rolls on Sea.");
  await press(page, 6);
  await expect(banner(page)).toHaveCount(0);
  await link(page, "Make").click();
  await press(page, "Delete board", "Delete board");
  await page.reload();
  await link(page, "Saved").click();
  await press(
    page,
    "Bring back the board Farm",
    "Bring back the board Zoo",
    "Bring back the game on Sea",
  );
  expect(await ids(page, "board")).toEqual(["a", "b"]);
  await expect(page.getByRole("link", { name: /^Sea/ })).toContainText([
    "Ann on 4 and Bo on 2",
    "Ann on 6",
  ]);
});

test("the bin keeps things for 30 days, unless it is emptied", async ({ page, site }) => {
  const deleted = (name, days) => boardRecord({ name }, Date.now() - days * 86_400_000);
  const bin = {
    "ladders.deleted-board.a": deleted("New", 29),
    "ladders.deleted-board.b": deleted("Old", 31),
  };
  await visitWith(page, site, bin, "#saved");
  await press(page, "Delete them for good");
  expect(await ids(page, "deleted-board")).toEqual(["a"]);
  await press(page, "Delete 1 item");
  expect(await ids(page, "deleted-board")).toEqual([]);
});
