import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "../scripts/site.js";

test("the whole build is under 500 kB, even with a host's weakest gzip", () => {
  const sizes = readdirSync(DIST, { recursive: true })
    .map((file) => join(DIST, file))
    .filter((path) => statSync(path).isFile())
    .map((path) => gzipSync(readFileSync(path), { level: 1 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});
