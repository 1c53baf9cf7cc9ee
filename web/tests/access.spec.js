import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { tour } from "./tour.js";

/** Runs in the page. A checkbox is as large as its label. */
function smallTargets() {
  const controls = document.querySelectorAll("a, button, input, select, summary");
  const isSmall = (control) => {
    const target = control.type === "checkbox" ? control.closest("label") : control;
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.9;
  };
  return [...controls].filter(isSmall).map((control) => control.outerHTML);
}

for (const colorScheme of ["light", "dark"]) {
  test(`every screen passes axe and suits a phone, in ${colorScheme}`, async ({ page, site }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await tour(page, site.url, async (screen) => {
      // A picture is one labelled image to a screen reader, and its thousand parts slow axe down.
      const axe = new AxeBuilder({ page }).setLegacyMode().exclude(".picture svg *");
      const { violations } = await axe.analyze();
      const findings = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(findings, screen).toEqual([]);
      expect.soft(await page.evaluate(smallTargets), screen).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
        .toBe(360);
    });
  });
}
