// The page in other languages, and sheets in another language than the screen.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { field, press, unfold } from "./steps.js";

const catalog = (tag) =>
  readFileSync(new URL(`../../crates/ladders/locales/${tag}.ftl`, import.meta.url), "utf8");
const words = (tag) => (id) => new RegExp(`^${id} = (.*)`, "m").exec(catalog(tag))[1];
const printed = (page) => page.locator("#sheets");

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });
  const es = words("es");

  test("a board is made, printed and played with no signal", async ({ page, site }) => {
    await page.goto(site.url);
    await page.getByText(es("page-ready")).waitFor();
    site.stop();
    await page.goto(`${site.url}#make=mini`);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.locator("h1 button").click();
    await press(page, es("page-paste-cells"));
    await page
      .locator("textarea")
      .fill(
        "Casilla\tPalabra\tIr a\tAcción\n1\tvaca\n2\tgallina\t4\n3\t\t\tPierde un turno\n4\tperro\n5\tzorro\t1\n6\tcasa",
      );
    await press(page, es("page-make-the-board"));
    await expect(page.locator(".board")).toContainText("META");

    await press(page, es("page-print"));
    await expect(printed(page)).toContainText(es("kit-rules"));
    await expect(printed(page)).toContainText("gallina");
    await expect(printed(page)).not.toContainText(/\b(the|square|START)\b/);
    await field(page, es("page-language-of-the-sheets")).selectOption("de");
    await expect(page.getByRole("alert")).toContainText(es("page-language-offline").slice(1));
    await field(page, es("page-language-of-the-sheets")).selectOption("en");
    await expect(printed(page)).toContainText("How to play");
    await press(page, es("page-close"), es("page-play-it"));

    await field(page, es("page-we-have-real-dice")).check();
    await press(page, es("page-start-game"), 2);
    await expect(page.locator(".news")).toContainText("escalera");
    await press(page, 1, 2);
    await expect(page.getByRole("button", { name: es("page-play-again") })).toBeVisible();
    await expect(page.locator("body")).not.toContainText(/\b(the|square|Player|rolls)\b/);
  });
});

test("the picker outlasts a reload, and no screen is wider than a phone", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(site.url);
  for (const tag of ["de", "hi", "fr", "pt", "id"]) {
    const say = words(tag);
    await page.goto(`${site.url}#new`);
    await page.locator(".language select").selectOption(tag);
    await page.getByRole("button", { name: say("page-start-game") }).waitFor();
    await page.reload();
    await press(page, say("page-start-game"));
    for (const screen of ["", "new", "make=mini", "explore=mini", "saved"]) {
      if (screen) await page.goto(`${site.url}#${screen}`);
      await expect(page.locator("nav")).toContainText(say("page-tab-saved"));
      await expect(page.locator("main [aria-busy=true]")).toHaveCount(0);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        `${tag} ${screen}`,
      ).toBe(360);
    }
  }
});

/** The size of each page, and the height of each word, of what the browser prints. */
async function asPdf(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const xml = execFileSync("pdftotext", ["-bbox", "-", "-"], { input }).toString();
  const sizes = [...xml.matchAll(/<page width="(\d+)\S* height="(\d+)/g)].map(
    ([, x, y]) => `${x}x${y}`,
  );
  const all = xml.matchAll(/yMin="([\d.]+)".*yMax="([\d.]+)">(\p{L}{3,})</gu);
  return {
    sizes,
    text: xml.replace(/<[^>]*>\s*/g, " "),
    least: Math.min(...[...all].map(([, top, bottom]) => bottom - top)),
  };
}

test("sixty long questions print legibly, on a list or on cards", async ({ page, site }) => {
  await page.goto(`${site.url}#make=classic`);
  await unfold(page, "Words and questions");
  await field(page, "Paste a list").check();
  const question = (n) =>
    `Q${n + 10} A farmer has seven hens and buys five more. How many has she now?\tA${n + 10}`;
  await page.locator("textarea").fill(Array.from({ length: 60 }, (_, n) => question(n)).join("\n"));
  await press(page, "Fill the board", "Print");
  await field(page, "Paper").selectOption("f4");
  for (const [where, heading] of [
    ["", "Questions"],
    ["back", "Question cards"],
  ]) {
    await field(page, "Where the questions go").selectOption(where);
    await expect(printed(page)).toContainText(heading);
    await expect(page.getByText(/^\d+ sheets$/)).toBeVisible();
    const { sizes, text, least } = await asPdf(page);
    expect(sizes).toHaveLength(await printed(page).locator("svg").count());
    expect(sizes.at(-1)).toMatch(/^6(09|10)x93[56]$/);
    expect(new Set(text.match(/Q\d\d/g)).size).toBe(60);
    // The box of a word is 1.16 times its font size.
    expect(least).toBeGreaterThan(7 * 1.16);
  }
});

test("in Safari a wide board is turned onto an upright sheet", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  await page.goto(`${site.url}#make=mini`);
  await press(page, "Print");
  await expect(printed(page).locator("g[transform*='rotate(90)']").first()).toBeAttached();
  for (const size of (await asPdf(page)).sizes) expect(size).toBe("612x792");
});
