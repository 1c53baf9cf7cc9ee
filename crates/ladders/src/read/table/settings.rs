//! A size, rule or name in a sheet: its key in one cell, and its value in the next.

use super::rows::SheetRow;
use super::square_columns::heads_words;
use crate::read::builder::SpecBuilder;
use crate::read::remark::ReadResult;
use crate::read::vocabulary::{BoardKey, Phrase};
use crate::read::{number, rules};

/// Reads the settings in `row` whose keys are where `may_be_key` allows, and empties their cells.
pub fn take(
    row: &mut SheetRow,
    may_be_key: impl Fn(usize) -> bool,
    builder: &mut SpecBuilder,
) -> ReadResult<bool> {
    let mut found = false;
    for column in (0..row.cells.len()).filter(|&column| may_be_key(column)) {
        let width = width(row, column);
        if width == 0 {
            continue;
        }
        let cells = row.cells[column..column + width].iter_mut();
        let cells: Vec<String> = cells.map(std::mem::take).collect();
        let value = match &cells[1..] {
            [only] => only.clone(),
            // Where semicolons part the cells, a comma is the decimal mark.
            list => list.join(";").replace(',', ".").replace(';', ","),
        };
        match (rules::named(&cells[0]), BoardKey::named(&cells[0])) {
            // `Goal` is the size here, as it is outside `rules` in any file.
            (_, Some(key)) if key.is_size() => builder.set_size(key, &value, row.at)?,
            (Some(rule), _) => builder.set_rule(rule, &value, row.at)?,
            _ => builder.set_name(&value, row.at)?,
        }
        found = true;
    }
    Ok(found)
}

/// How many cells from `column` are one setting. Its key must not follow a filled cell.
pub fn width(row: &SheetRow, column: usize) -> usize {
    let (key, value) = (row.text(column), row.text(column + 1));
    if column > 0 && !row.text(column - 1).is_empty() || value.is_empty() || number::count(key) > 0
    {
        return 0;
    }
    let is_setting = match BoardKey::named(key) {
        Some(BoardKey::Name) => row.filled().count() == 2,
        Some(key) => key.is_size() && number::count(value) > 0,
        None => rules::set_by(key, value).is_some(),
    };
    // `Name,Word` and `Dice,From` are names of columns.
    let is_column = || Phrase::of(value).is_some_and(|p| p.end().is_some()) || heads_words(value);
    if !is_setting || is_column() {
        return 0;
    }
    let is_number = |cell: &&String| cell.replace(',', ".").parse::<f64>().is_ok();
    let numbers = row.cells[column + 1..].iter().take_while(is_number);
    let takes_list = matches!(
        rules::named(key),
        Some("dice" | "weights" | "enter" | "again")
    );
    1 + if takes_list {
        numbers.count().max(1)
    } else {
        1
    }
}
