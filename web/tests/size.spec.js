import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/site.js";
import { expect, test } from "./fixtures.js";

// Hindi has the largest catalog.
test.use({ locale: "hi-IN" });

test("a first visit is under 700 kB, even with a host's weakest gzip", async ({ page, site }) => {
  await page.goto(site.url);
  await page.locator(".footnote .icon-check").waitFor();
  const sizes = [...new Set(site.requested)].map(
    (file) => gzipSync(readFileSync(join(DIST, file)), { level: 1 }).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(700_000);
});

test("the licences cover the scripts, the font and the crates in the wasm", () => {
  const text = readFileSync(join(DIST, "licenses.txt"), "utf8");
  for (const name of ["preact", "Nunito", "serde_json", "wasm-bindgen"]) {
    expect(text).toMatch(new RegExp(`^## ${name} `, "m"));
  }
  expect(text).toContain("SIL OPEN FONT LICENSE");
  expect(text).toContain("Apache License");
  expect(text).not.toContain("## clap ");
});
