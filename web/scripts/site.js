// A built page, a server for it and a browser: what the tests and the benchmark share.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "../dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A stock Firefox, which Playwright drives over WebDriver BiDi: $FIREFOX, or the one on PATH. */
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** The browser is $CHROMIUM, or else the first one on PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

/** Serves the build on this machine, under a sub-path. `rewrite` may change or refuse a file. */
export async function serve() {
  const base = "/some/where/";
  const site = { requested: [], rewrite: (_file, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const file = pathname.slice(base.length) || "index.html";
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const bytes = site.rewrite(file, await readFile(join(DIST, file)));
      site.requested.push(file);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Cache-Control": "no-store",
      });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
