//! The files of `--labels` and `--fill`.

use std::path::Path;

use ladders::Spec;
use ladders::draw::Card;
use ladders::read::{LabelFile, Words};

use super::{bytes, list};
use crate::console;
use crate::failure::{Failure, Outcome};

fn load(path: &Path, flag: &str) -> Outcome<Words> {
    list::read(path, flag, |bytes, is_sheet| {
        let form = if is_sheet {
            LabelFile::Sheet
        } else {
            LabelFile::Lines
        };
        let mut words = form.parse_with_notes(bytes)?;
        let notes = std::mem::take(&mut words.notes);
        Ok((words, notes))
    })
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
