//! `ladders-bindgen DIRECTORY WASM...` writes the modules that the web page imports.
//!
//! wasm-bindgen's tool must have the very version of its library. As a member of the workspace it
//! has, and nobody needs to install it.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [directory, wasms @ ..] = arguments.as_slice() else {
        return Err("usage: ladders-bindgen DIRECTORY WASM...".into());
    };
    (wasms.iter()).try_for_each(|wasm| generate(Path::new(wasm), Path::new(directory)))
}

fn generate(wasm: &Path, directory: &Path) -> Result<(), Box<dyn Error>> {
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(directory)?;
    let name = wasm.file_stem().unwrap_or_default().display();
    let packed = pack(&fs::read(directory.join(format!("{name}_bg.wasm")))?)?;
    Ok(fs::write(
        directory.join(format!("{name}.wasm.xz")),
        packed,
    )?)
}

/// xz is a fifth smaller than the gzip of a static host, and some hosts do not compress wasm at all.
fn pack(wasm: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    // Wasm has no alignment for the position bits to learn.
    (options.lzma_options.lc, options.lzma_options.pb) = (4, 0);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(wasm)?;
    writer.finish()
}
