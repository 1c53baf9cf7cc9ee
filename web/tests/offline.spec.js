import { expect, test } from "./fixtures.js";
import { button, figure, link, press, startWithRealDice } from "./steps.js";

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Makes the server offer another version, whose page says so. */
function release(site) {
  site.rewrite = (file, bytes) => {
    if (file === "sw.js") return String(bytes).replace(/"version":"\w+"/, '"version":"next"');
    return file === "index.html" ? String(bytes).replace("<body", "<body data-next") : bytes;
  };
}

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByText("Ready to play with no signal").waitFor();
});

test("after one visit everything works with the server stopped @main", async ({ page, site }) => {
  await startWithRealDice(page);
  await press(page, 1);
  site.stop();
  await page.reload();
  await press(page, 4);
  await expect(page.getByRole("status")).toHaveText("Player 2 is now on square 14");
  await page.goto(`${site.url}index.html?from=home-screen`);
  await link(page, "Explore").click();
  await press(page, "Simulate");
  await expect(figure(page, "exact average")).toHaveText("26.513");
});

test("a new version waits to be taken up, and keeps the game", async ({ page, context, site }) => {
  await startWithRealDice(page);
  await press(page, 1);
  const other = await context.newPage();
  await other.goto(site.url);
  release(site);
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();
  await expect(page.locator("[data-next]")).toHaveCount(0);
  await press(page, "Update");
  for (const tab of [page, other]) {
    await expect(tab.locator("[data-next]")).toHaveCount(1);
    await expect(tab.getByRole("status")).toHaveText("Player 1 is now on square 38");
  }
  expect(await cacheNames(page)).toEqual([`ladders ${site.url} next`]);
});

test("a version that arrives in part is not taken up", async ({ page, site }) => {
  release(site);
  const whole = site.rewrite;
  site.rewrite = (file, bytes) => {
    if (file.endsWith(".xz")) throw new Error("the signal was lost");
    return whole(file, bytes);
  };
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  site.stop();
  await page.reload();
  await expect(button(page, "Start game")).toBeVisible();
});

test("the manifest is valid, and its icons are what it says", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("the policy allows nothing inline and nothing from elsewhere", async ({ page }) => {
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  const sources = new Set(policy.split("; ").flatMap((rule) => rule.split(" ").slice(1)));
  expect(policy).toContain("default-src 'none'");
  expect([...sources].sort()).toEqual(["'none'", "'self'", "'wasm-unsafe-eval'", "data:"]);
});
