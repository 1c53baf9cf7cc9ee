//! The file of `--labels`.

use std::collections::BTreeMap;
use std::path::Path;

use ladders::read::LabelFile;

use super::{bytes, remarks};
use crate::console;
use crate::failure::{Failure, Outcome};

pub fn read(path: &Path, squares: u32) -> Outcome<BTreeMap<u32, String>> {
    let refuse = |why: String| Failure::bad_input(format!("--labels: {why}"));
    let name = bytes::name_of(path);
    let bytes = bytes::read(path).map_err(|error| {
        refuse(format!(
            "{name} cannot be read: {}; check the path",
            error.kind()
        ))
    })?;
    let form = match path.extension().map(|end| end.to_ascii_lowercase()) {
        Some(end) if end == "csv" || end == "tsv" => LabelFile::Sheet,
        _ => LabelFile::Lines,
    };
    let read = form.parse_with_notes(&bytes);
    let (labels, notes) = read.map_err(|error| refuse(remarks::faults(&name, &error)))?;
    for note in notes {
        console::note(remarks::in_file(&name, &note));
    }
    let last = labels.keys().last().copied().unwrap_or_default();
    if last > squares {
        return Err(refuse(format!(
            "{name} has words for {last} squares, empty lines counted, but the board has {squares}; \
             remove some or give --squares {last}"
        )));
    } else if last < squares {
        console::note(format!(
            "the words in {name} end at square {last} of {squares}; \
             --squares {last} would end the board there too"
        ));
    }
    Ok(labels)
}
