// What a user does on the page.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const rollButton = (page) => page.getByRole("button", { name: /^Roll/ });

/** The figure whose caption has these words. */
export const figure = (page, caption) => page.locator(".tile", { hasText: caption }).locator("dd");

export async function press(page, ...names) {
  for (const name of names) await button(page, String(name)).click();
}

export async function type(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
}

/** Starts a game from the home screen, with real dice so that its rolls can be chosen. */
export async function startWithRealDice(page) {
  await field(page, "We have real dice").check();
  await press(page, "Start game");
}

/** The middle of a square of a ten by ten board, in the window. */
export async function centreOf(page, square) {
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width } = await page.locator(".board").boundingBox();
  const [row, along] = [Math.floor((square - 1) / 10), (square - 1) % 10];
  const column = row % 2 ? 9 - along : along;
  return { x: x + ((column + 0.5) * width) / 10, y: y + ((9.5 - row) * width) / 10 };
}

export async function clickSquares(page, ...squares) {
  for (const square of squares) {
    const { x, y } = await centreOf(page, square);
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    await page.mouse.click(x, y);
  }
}

/** Opens `text` as a board file, from Make or Explore. */
export async function openFile(page, name, text) {
  if (!(await page.getByRole("dialog").count())) {
    await page.getByRole("button", { name: /: change board$/ }).click();
  }
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function shareLink(page) {
  await press(page, "Share");
  const ready = () => document.querySelector("dialog input").value;
  return (await page.waitForFunction(ready)).jsonValue();
}

/** Playwright cannot send touches to a stock Firefox, which gets clicks. */
export function tapAt(page, { x, y }) {
  const isFirefox = page.context().browser().browserType().name() === "firefox";
  return isFirefox ? page.mouse.click(x, y) : page.touchscreen.tap(x, y);
}

async function middleOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const tap = async (control) => tapAt(control.page(), await middleOf(control));

/** Two taps on the middle of `control`, as a finger makes them: the second hits whatever is there. */
export async function doubleTap(page, control) {
  const { x, y } = await middleOf(control);
  // The page's clock stands still, so a slow machine cannot stretch the gap.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const stray of [0, 3]) {
    await tapAt(page, { x: x + stray, y: y + stray });
    await page.clock.runFor(150);
  }
  await page.clock.resume();
}

export async function chooseBoard(page, title) {
  await page.getByRole("button", { name: /change board$/i }).click();
  await page.getByRole("dialog").getByText(title, { exact: true }).click();
}

export const banner = (page) => page.locator(".banner");

/** The stored games or boards, by id. */
export async function saved(page, kind) {
  const records = Object.entries(await stored(page)).map(([key, text]) => [
    ...key.split(".").slice(1),
    JSON.parse(text),
  ]);
  return Object.fromEntries(
    records.filter(([of]) => of === kind).map(([, id, record]) => [id, record]),
  );
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
