// Compiles the library to web/wasm/, or says what to install first.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const root = fileURLToPath(new URL("../..", import.meta.url));

function stop(message) {
  console.error(`\nerror: ${message}\n`);
  process.exit(1);
}

function cargo(command, ...rest) {
  // A folder of its own keeps a second toolchain from undoing the native build.
  const flags = [command, "--locked", "--target-dir", "target/web", ...rest];
  const { status, error } = spawnSync("cargo", flags, { cwd: root, stdio: "inherit" });
  if (status !== 0) stop(error?.message ?? `cargo ${command} failed`);
}

const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
  cwd: root,
  encoding: "utf8",
});
if (libraries.error) {
  stop(`the page needs Rust. Install it from https://rustup.rs, then run

    rustup target add ${TARGET}`);
}
if (!existsSync(libraries.stdout.trim())) {
  stop(`the Rust that is first on PATH cannot compile to WebAssembly. Run

    rustup target add ${TARGET}

or, without rustup, put DIR/bin first on PATH after

    micromamba create -y -p DIR -c conda-forge rust=1.96.0 rust-std-${TARGET}=1.96.0`);
}

const modules = ["--package", "ladders-web", "--lib", "--example", "legacy_text"];
cargo("build", ...modules, "--profile", "wasm", "--target", TARGET);
const built = ["ladders_web.wasm", "examples/legacy_text.wasm"];
const wasms = built.map((file) => `target/web/${TARGET}/wasm/${file}`);
// Optimising the generator would take minutes, and save seconds.
const unoptimised = ["--config", "profile.dev.opt-level=0"];
cargo("run", ...unoptimised, "--package", "ladders-bindgen", "--", "web/wasm", ...wasms);
