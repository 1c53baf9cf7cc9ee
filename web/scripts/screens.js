// Photographs every screen into web/screens/, at phone and desktop size, light and dark.
// Words narrow the choice: `npm run screens -- phone dark`.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { tour } from "../tests/tour.js";
import { launchOptions, serve } from "./site.js";

const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const [device, options] of Object.entries(DEVICES)) {
  for (const colorScheme of ["light", "dark"]) {
    if (!process.argv.slice(2).every((word) => word === device || word === colorScheme)) continue;
    const page = await browser.newPage({ ...options, colorScheme, reducedMotion: "reduce" });
    await tour(page, site.url, async (screen, { long } = {}) => {
      const path = join(import.meta.dirname, `../screens/${device}-${colorScheme}-${screen}.png`);
      if (long) await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path, fullPage: long });
    });
    await page.close();
  }
}
await browser.close();
site.stop();
