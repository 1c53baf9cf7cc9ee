import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "../scripts/site.js";

test("the whole build is under 700 kB, even with a host's weakest gzip", () => {
  const sizes = readdirSync(DIST, { recursive: true })
    .map((file) => join(DIST, file))
    .filter((path) => statSync(path).isFile())
    .map((path) => gzipSync(readFileSync(path), { level: 1 }).length);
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
