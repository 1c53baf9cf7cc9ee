//! The file of `--roster`.

use std::path::Path;

use super::{bytes, remarks};
use crate::console;
use crate::failure::{Failure, Outcome};

pub fn read(path: &Path) -> Outcome<Vec<String>> {
    let refuse = |why: String| Failure::bad_input(format!("--roster: {why}"));
    let name = bytes::name_of(path);
    let bytes = bytes::read(path).map_err(|error| {
        refuse(format!(
            "{name} cannot be read: {}; check the path",
            error.kind()
        ))
    })?;
    let extension = path.extension().map(|end| end.to_ascii_lowercase());
    let is_sheet = extension.is_some_and(|end| end == "csv" || end == "tsv");
    let read = ladders::read::roster(&bytes, is_sheet);
    let (names, notes) = read.map_err(|error| refuse(remarks::faults(&name, &error)))?;
    for note in notes {
        console::note(remarks::in_file(&name, &note));
    }
    if names.is_empty() {
        return Err(refuse(format!(
            "{name} has no names; write one on each line"
        )));
    }
    Ok(names)
}
