import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { defineConfig } from "vite";
import { otherLicenses } from "./scripts/licenses.js";

const here = (path) => join(import.meta.dirname, path);

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The development server injects styles, so only a build gets the policy. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n$&`),
};

/** Vite lists only the JavaScript that it bundles. */
const licenses = {
  name: "licenses",
  writeBundle: ({ dir }) => appendFileSync(join(dir, "licenses.txt"), otherLicenses()),
};

const FETCHED_WHEN_NEEDED = /legacy_text|locales|licenses|icon-512/;

/** Tells the service worker which files to keep. A change to any of them changes the worker. */
const offlineFiles = {
  name: "offline-files",
  writeBundle({ dir }) {
    const files = readdirSync(dir, { recursive: true })
      .filter((file) => statSync(join(dir, file)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const build = {
      version: hash.digest("hex").slice(0, 12),
      files: files
        .filter((file) => file !== "sw.js" && !FETCHED_WHEN_NEEDED.test(file))
        .map((file) => (file === "index.html" ? "./" : file.replaceAll(sep, "/"))),
    };
    const worker = join(dir, "sw.js");
    writeFileSync(worker, `const BUILD = ${JSON.stringify(build)};\n${readFileSync(worker)}`);
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, licenses, offlineFiles],
  resolve: { alias: { ladders: here("wasm/ladders_web.js"), "ladders-wasm": here("wasm") } },
  server: { fs: { allow: [".", "../crates/ladders/locales"] } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      input: { page: here("index.html"), sw: here("src/offline/service-worker.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
        // Hosts compress text, but not a kind of file that they do not know.
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".ftl")
            ? "assets/locales/[name]-[hash].txt"
            : "assets/[name]-[hash][extname]",
      },
    },
  },
});
