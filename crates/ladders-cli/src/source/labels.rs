//! The files of `--labels` and `--fill`.

use std::path::Path;

use ladders::Spec;
use ladders::draw::Card;
use ladders::read::{LabelFile, Words};

use super::{bytes, remarks, workbook};
use crate::console;
use crate::failure::{Failure, Outcome};

fn load(path: &Path, flag: &str) -> Outcome<Words> {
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
    let words = read.map_err(|error| refuse(remarks::faults(&name, &error)))?;
    for note in &words.notes {
        console::note(remarks::in_file(&name, note));
    }
    Ok(words)
}

/// Puts the words of `--labels` in place of the board's, and adds any actions beside them.
pub fn apply(path: &Path, spec: &mut Spec) -> Outcome {
    let (words, name) = (load(path, "--labels")?, bytes::name_of(path));
    let with_actions = words.actions.iter().map(|(square, _)| square);
    let last = words.labels.keys().chain(with_actions).max().copied();
    let (last, squares) = (last.unwrap_or_default(), spec.squares);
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
    (spec.labels, spec.answers) = (words.labels, words.answers);
    for &(square, _) in &words.actions {
        spec.remove_action(square);
    }
    spec.actions.extend(words.actions);
    Ok(())
}

/// The words of `--fill`.
pub fn cards(path: &Path) -> Outcome<Vec<Card>> {
    let mut words = load(path, "--fill")?;
    if !words.actions.is_empty() {
        console::note(
            "--fill leaves out the column Action; the board's own actions stay where they are",
        );
    }
    let card = |(square, label)| Card {
        label,
        answer: words.answers.remove(&square),
    };
    Ok(words.labels.into_iter().map(card).collect())
}
