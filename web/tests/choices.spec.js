import { analyze, expect, test, visitGame } from "./fixtures.js";
import {
  button,
  doubleTap,
  field,
  figure,
  link,
  press,
  rollButton,
  saved,
  startWithRealDice,
  unfold,
} from "./steps.js";

const options = (page) => page.locator(".options button");
const target = (page, square) => page.locator(`.target[data-square="${square}"]`);
/** A card takes no taps for a moment after it appears. */
const settled = (page) => expect(page.locator(".pick")).not.toHaveCSS("pointer-events", "none");

async function pickDieOrTotal(page, site) {
  await page.goto(site.url);
  await unfold(page, "House rules");
  await field(page, "Which number to move by").selectOption("die,sum");
}

test("a pick is made on the board, and outlasts a reload and an undo @main", async ({
  page,
  site,
}) => {
  await pickDieOrTotal(page, site);
  await field(page, "Players may refuse a ladder").check();
  await startWithRealDice(page);
  await press(page, 1, 4);
  const steps = ["Forward 5 to 5", "Forward 4 to 4", "Forward 1 to 1"];
  await expect(options(page)).toHaveText(steps);
  await page.reload();
  await expect(options(page)).toHaveText(steps);

  await press(page, "Hint");
  const { strategy } = analyze("--dice 2d6 --choose die,sum,ladder --strategy");
  const { pick, saves } = strategy.find((at) => at.square === 0 && `${at.throw}` === "4,1");
  await expect(page.locator(".pick")).toContainText(`It saves ${saves.toFixed(2)} turns`);
  await expect(page.locator(".target.best")).toHaveAttribute("data-square", `${pick.square}`);

  // The second tap falls on the square that would refuse the ladder.
  await settled(page);
  await doubleTap(page, target(page, 4));
  await expect(options(page)).toHaveText(["Climb to 14", "Stay on 4"]);
  await press(page, "Stay on 4");
  await expect(page.getByRole("status")).toHaveText("Player 1 is now on square 4");
  await press(page, "Undo", "Undo");
  await expect(options(page)).toHaveText(steps);
});

test("a square can be tapped under the mover's own piece", async ({ page, site }) => {
  await visitGame(page, site, { version: 3, ladders: [[4, 14]], rules: { choose: ["ladder"] } });
  await press(page, 4);
  await settled(page);
  await target(page, 4).click({ timeout: 5000 });
  await expect(page.getByRole("status")).toHaveText("Ann is now on square 4");
});

test("a zoomed board keeps the squares to tap in view above the card", async ({ page, site }) => {
  const rules = { dice: "2d6", choose: ["die", "sum"] };
  await visitGame(
    page,
    site,
    { version: 3, squares: 900, columns: 30, rules },
    { realDice: false },
  );
  await rollButton(page).click();
  await settled(page);
  await expect(page.locator(".target").last()).toBeInViewport({ ratio: 0.9 });
});

test("a game of picked dice is played to its end against a greedy computer", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto(`${site.url}#new=mini`);
  await page.getByRole("button", { name: /Player 2 is a computer/i }).click();
  await unfold(page, "House rules");
  await field(page, "Dice").selectOption("d3 or d6");
  await field(page, "Players may move backward").check();
  await field(page, "As a child does").check();
  await press(page, "Start game");
  await expect(options(page)).toHaveText(["Dice A (1–3)", "Dice B (1–6)"]);
  await expect(rollButton(page)).toHaveCount(0);
  const again = button(page, "Play again");
  for (let picks = 0; ; picks++) {
    await again.or(page.locator(".pick")).waitFor();
    if (await again.count()) break;
    if (picks === 3) await page.reload();
    await press(page, "Hint");
    await page.locator(".options .primary").click();
  }
  await expect(page.getByRole("status")).toContainText("Wins!");
  expect(Object.values(await saved(page, "game"))).toMatchObject([{ policy: "greedy" }]);
});

test("Explore says what skill is worth, and shows the picks", async ({ page, site }) => {
  await pickDieOrTotal(page, site);
  await link(page, "Explore").click();
  await expect(figure(page, "choosing as well")).toHaveText("9.63");
  await expect(figure(page, "as far as one can")).toHaveText("10.42");
  await field(page, "Show the best choices").check();
  await expect(page.getByText("Make the first move shown").last()).toBeVisible();
});
