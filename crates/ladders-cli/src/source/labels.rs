//! The files of `--labels` and `--fill`.

use std::collections::BTreeMap;
use std::path::Path;

use ladders::draw::Card;
use ladders::read::LabelFile;

use super::{bytes, remarks, workbook};
use crate::console;
use crate::failure::{Failure, Outcome};

fn load(path: &Path, flag: &str) -> Outcome<BTreeMap<u32, String>> {
    let refuse = |why: String| Failure::bad_input(format!("{flag}: {why}"));
    let name = bytes::name_of(path);
    let bytes = bytes::read(path).map_err(|error| {
        refuse(format!(
            "{name} cannot be read: {}; check the path",
            error.kind()
        ))
    })?;
    let sheet = workbook::first_sheet(&name, &bytes)?;
    let form = match path.extension().map(|end| end.to_ascii_lowercase()) {
        Some(end) if end == "csv" || end == "tsv" => LabelFile::Sheet,
        _ if sheet.is_some() => LabelFile::Sheet,
        _ => LabelFile::Lines,
    };
    let read = form.parse_with_notes(&sheet.unwrap_or(bytes));
    let (labels, notes) = read.map_err(|error| refuse(remarks::faults(&name, &error)))?;
    for note in notes {
        console::note(remarks::in_file(&name, &note));
    }
    Ok(labels)
}

pub fn read(path: &Path, squares: u32) -> Outcome<BTreeMap<u32, String>> {
    let (labels, name) = (load(path, "--labels")?, bytes::name_of(path));
    let last = labels.keys().last().copied().unwrap_or_default();
    if last > squares {
        return Err(Failure::bad_input(format!(
            "--labels: {name} has words for {last} squares, empty lines counted, but the board has {squares}; \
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

/// The words of `--fill`.
pub fn cards(path: &Path) -> Outcome<Vec<Card>> {
    let card = |line: &String| {
        let (label, answer) = line.split_once('\t').unwrap_or((line, ""));
        let answer = Some(answer.trim().to_owned()).filter(|answer| !answer.is_empty());
        let label = label.trim().to_owned();
        Card { label, answer }
    };
    Ok(load(path, "--fill")?.values().map(card).collect())
}
