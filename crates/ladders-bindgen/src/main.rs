//! `ladders-bindgen WASM DIRECTORY` writes the module that the web page imports.
//!
//! wasm-bindgen's tool must have the very version of its library. As a member of the workspace it
//! has, and nobody needs to install it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, directory] = arguments.as_slice() else {
        return Err("usage: ladders-bindgen WASM DIRECTORY".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(directory)?;
    Ok(())
}
