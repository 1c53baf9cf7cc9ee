//! The name, the size and the rules, where they stand among pairs or in a sheet.

use super::builder::SpecBuilder;
use super::remark::{ReadResult, refuse};
use super::vocabulary::{Attribute, BoardKey, Phrase, near_miss, rule};
use super::{Row, number};
use crate::formatting::{joined, quoted};
use crate::{Choose, Edit};

/// The rule `name` with a value as its flag spells it, or as a spreadsheet does.
pub fn edit(name: &str, value: &str, at: usize) -> ReadResult<Edit> {
    let value = match (name, &*value.trim().to_lowercase()) {
        ("chain" | "bump", "true" | "yes" | "on") => "true".to_owned(),
        ("chain" | "bump", "false" | "no" | "off") => "false".to_owned(),
        ("quiz", "false") => "off".to_owned(),
        // Much of the world writes 0,8.
        ("quiz", _) => value.replace(',', "."),
        ("start" | "goal" | "entry", _) if number::count(value) > 0 => {
            number::whole(value, at)?.to_string()
        }
        ("enter" | "again", _) if number::count(value) > 0 => {
            let rolls = value.split(',').map(|roll| number::whole(roll, at));
            joined(rolls.collect::<ReadResult<Vec<_>>>()?, ",")
        }
        _ => value.to_owned(),
    };
    Edit::parse(name, &value).or_else(|error| refuse(at, error))
}

/// What `key` sets if it stands before `value`. `Start,Length` is a header, and `Quiz,Animals` a
/// title. `Goal` is the size, as it is outside `rules` in any file.
fn set_by(key: &str, value: &str) -> Option<&'static str> {
    let name = match BoardKey::named(key) {
        Some(BoardKey::Setting(name)) => name,
        _ => rule(key)?,
    };
    let needs_number = ["squares", "columns", "rows", "start", "entry", "quiz"].contains(&name);
    // `Choose a friend` is a label.
    if name == "choose" && value.parse::<Choose>().is_err() {
        return None;
    }
    (!value.is_empty() && (!needs_number || number::count(value) > 0)).then_some(name)
}

/// Takes in a line such as `Squares: 30`, `30 squares` or `dice = 2d6`, and says whether it was
/// one. A nested file's other keys are refused, so that a broken one does not lose them here.
pub fn read_line(line: &str, at: usize, builder: &mut SpecBuilder) -> ReadResult<bool> {
    if let Some((size, word)) = line.trim_end_matches([',', ';']).trim().split_once(' ')
        && number::is_whole(size)
        && number::count(word) == 0
        && set_by(word, size) == Some("squares")
    {
        return builder.set("squares", size, at).map(|()| true);
    }
    let is_mark = |c: char| ":=,;\t".contains(c);
    let split = line.find(|c: char| is_mark(c) || c.is_ascii_digit());
    let (key, rest) = line.split_at(split.unwrap_or(line.len()));
    let value = rest.trim_matches(|c: char| is_mark(c) || c == ' ');
    let inner = value.strip_prefix('"').and_then(|v| v.strip_suffix('"'));
    let value = inner.unwrap_or(value);
    // `Start` or `Name` alone is only a word.
    let assigns = rest.starts_with([':', '=']);
    let problem = match (BoardKey::named(key), set_by(key, value)) {
        (_, Some("name")) if !assigns => return Ok(false),
        (_, Some(name)) if !value.contains('"') || name != "name" => {
            return builder.set(name, value, at).map(|()| true);
        }
        (Some(BoardKey::Setting(_)), _) if assigns => "needs one value",
        (Some(BoardKey::Rules), _) if value.is_empty() => return Ok(true),
        (Some(BoardKey::Rules), _) => "takes no value; give each rule a line, as in `Dice: 2d6`",
        (Some(BoardKey::BySquare(_)), _) if assigns || !value.is_empty() || key.contains('[') => {
            "cannot stand among pairs; put them in columns headed Square, and Word, Action or Answer"
        }
        (Some(BoardKey::Version), _) => "belongs only in TOML, JSON or YAML; remove it",
        (None, _) if Phrase::of(key).is_none() => match near_miss(key, 1) {
            Some(name) if !value.is_empty() || rule(name).is_none() => {
                &format!("is not a key; did you mean `{name}`?")
            }
            _ => return Ok(false),
        },
        _ => return Ok(false),
    };
    refuse(at, format!("{} {problem}", quoted(key.trim())))
}

/// Takes in the settings of `row` whose keys are where `may_be_key` allows, and empties their cells.
pub fn take_cells(
    row: &mut Row,
    may_be_key: impl Fn(usize) -> bool,
    builder: &mut SpecBuilder,
) -> ReadResult {
    for column in (0..row.cells.len()).filter(|&column| may_be_key(column)) {
        if let Some((name, last)) = in_cells(row, column) {
            let value = match &row.cells[column + 1..=last] {
                [only] => only.clone(),
                // Where semicolons part the cells, a comma is the decimal mark.
                list => joined(list.iter().map(|item| item.replace(',', ".")), ","),
            };
            builder.set(name, &value, row.at)?;
            row.cells[column..=last].fill(String::new());
            row.text = row.cells.join(",");
        }
    }
    Ok(())
}

/// The setting whose key is in `column`, after no filled cell, and the last column of its value.
pub fn in_cells(row: &Row, column: usize) -> Option<(&'static str, usize)> {
    let (key, value) = (row.cell(column), row.cell(column + 1));
    let stands_apart = column == 0 || row.cell(column - 1).is_empty();
    if !stands_apart || value.is_empty() || number::count(key) > 0 {
        return None;
    }
    // `Name,Word` and `Dice,From` are names of columns.
    let is_column = || {
        Phrase::of(value).is_some_and(|phrase| phrase.end().is_some())
            || Attribute::named(value) == Some(Attribute::Label)
    };
    let name = set_by(key, value).filter(|_| !is_column())?;
    let is_number = |cell: &&String| cell.replace(',', ".").parse::<f64>().is_ok();
    let numbers = row.cells[column + 1..].iter().take_while(is_number);
    match name {
        "name" if row.filled().count() > 2 => None,
        "dice" | "weights" | "enter" | "again" => Some((name, column + numbers.count().max(1))),
        "choose" => {
            let is_word = |cell: &&String| Choose::WORDS.contains(&&*cell.to_lowercase());
            let words = row.cells[column + 1..].iter().take_while(is_word);
            Some((name, column + words.count().max(1)))
        }
        _ => Some((name, column + 1)),
    }
}
