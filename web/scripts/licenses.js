// The licences of what the page holds besides its JavaScript: the font, and the crates in the wasm.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const web = join(import.meta.dirname, "..");

function cargo(flags) {
  const options = { cwd: web, encoding: "utf8", maxBuffer: Infinity };
  return execFileSync("cargo", [...flags.split(" "), "--locked"], options);
}

function crates() {
  const tree = cargo(
    `tree -p ladders-web --target ${TARGET} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  return JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      title: `${name} - ${version} (${license})`,
      folder: dirname(manifest_path),
    }));
}

/** Markdown, as Vite writes it. A text that several packages share is given once. */
export function otherLicenses() {
  const font = {
    title: "Nunito (OFL-1.1)",
    folder: join(web, "node_modules/@fontsource-variable/nunito"),
  };
  const firstWith = new Map();
  const sections = [font, ...crates()].map(({ title, folder }) => {
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name))
      .map(({ name }) => {
        const text = readFileSync(join(folder, name), "utf8").trim();
        const words = text.replace(/\s+/g, " ");
        if (firstWith.has(words)) return `${name}: as for ${firstWith.get(words)}, above.`;
        firstWith.set(words, title);
        return text;
      });
    return [`## ${title}`, ...texts].join("\n\n");
  });
  return `\n${[...sections, "## The Rust standard library (MIT OR Apache-2.0)"].join("\n\n")}\n`;
}
