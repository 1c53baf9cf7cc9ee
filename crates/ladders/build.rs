//! Lists the catalogs in `locales/`, so that adding a language is adding its file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let entries = Path::new("locales").canonicalize()?.read_dir()?;
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|end| end == "ftl"));
    paths.sort();
    let (mut catalogs, mut vocabularies) = (String::new(), String::new());
    for path in paths {
        let tag = path.file_stem().unwrap_or_default();
        write!(catalogs, "({tag:?}, include_str!({path:?})),")?;
        // The readers take every language at once, so the page holds these lines of them all.
        let text = fs::read_to_string(&path)?;
        let entries = text
            .lines()
            .filter_map(|line| line.strip_prefix("read-")?.split_once(" = "));
        if tag != "en" {
            write!(vocabularies, "&{:?},", Vec::from_iter(entries))?;
        }
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(format!("{folder}/catalogs.rs"), format!("&[{catalogs}]"))?;
    fs::write(
        format!("{folder}/vocabularies.rs"),
        format!("&[{vocabularies}]"),
    )?;
    Ok(())
}
