//! A list of words, with no jumps. Each row is the next square, unless a column gives the squares.

use super::unused::UnusedColumns;
use super::word_columns::WordColumns;
use super::{pass_over, plain_list};
use crate::formatting::quoted;
use crate::read::builder::SpecBuilder;
use crate::read::remark::{Diagnostic, ReadResult, refuse};
use crate::read::vocabulary::Attribute;
use crate::read::{Input, Row, foreign, table};

/// A header may be under this many rows of titles, unless it has a column `Square`.
const TITLE_ROWS: u32 = 5;

/// Whether `input` has a header of words, and no other that could be a board's.
pub fn is_headed(input: &Input) -> bool {
    table::header(input, &|row| is_header(row, true)).is_some_and(|(row, _)| {
        let known = WordColumns::of(&row).attributes.len();
        known > 1 || row.filled().count() == 1 && row.number == 1
    })
}

/// One known name could be a word, so outside a sheet it needs its capital.
fn is_header(row: &Row, is_sheet: bool) -> bool {
    let columns = WordColumns::of(row);
    match columns.attributes[..] {
        _ if columns.square.is_some() => true,
        _ if row.number > TITLE_ROWS + 1 => false,
        [(_, Attribute::Label), _, ..] => true,
        [(column, Attribute::Label)] => {
            (is_sheet || row.cell(column).starts_with(char::is_uppercase))
                && (row.number == 1 || row.filled().count() == 1)
        }
        _ => false,
    }
}

pub fn read(input: &Input, is_sheet: bool) -> ReadResult<SpecBuilder> {
    let mut builder = SpecBuilder::default();
    let is_header = |row: &Row| is_header(row, is_sheet);
    plain_list::refuse_other_formats(input)?;
    let mut rows = table::split(input, &is_header, &mut builder.warnings)?;
    // The rule under the header of a Markdown table is no row.
    let is_rule = |row: &Row| {
        row.text.contains("---")
            && row.text.contains('|')
            && row.text.chars().all(|c| "|-: ".contains(c))
    };
    if let Some(rule) = rows.iter().position(is_rule) {
        rows.remove(rule);
        rows[rule..].iter_mut().for_each(|row| row.number -= 1);
    }
    let Some(header) = rows.iter().position(is_header) else {
        let columns = plain_list::tidy(&mut rows, &mut builder)?;
        read_under(&Row::default(), &columns, &rows, &mut builder)?;
        return Ok(builder);
    };
    let (titles, rows) = rows.split_at(header);
    if let Some(title) = titles.last()
        && rows[0].filled().count() == 1
        && title.number + 1 == rows[0].number
        && !title.text.contains(' ')
    {
        let problem = format!("{} could be a header or a word", quoted(&rows[0].text));
        let fix = "remove the rows above it, or add a first row `Word`";
        return refuse(rows[0].at, format!("{problem}; {fix}"));
    }
    titles.iter().for_each(|row| pass_over(row, &mut builder));
    if let [(_, name)] = Vec::from_iter(rows[0].filled())[..]
        && foreign::is_header(name)
    {
        let note = format!(
            "{} is read as a header; if it is a word, add a first row `Word`",
            quoted(name)
        );
        builder.warnings.push(Diagnostic::at([rows[0].at], note));
    }
    for section in rows.chunk_by(|_, next| WordColumns::of(next).square.is_none()) {
        let columns = WordColumns::of(&section[0]);
        read_under(&section[0], &columns, &section[1..], &mut builder)?;
    }
    Ok(builder)
}

fn read_under(
    header: &Row,
    columns: &WordColumns,
    rows: &[Row],
    builder: &mut SpecBuilder,
) -> ReadResult {
    let fits = |row: &&Row| columns.square.is_none() || columns.fits(row);
    for row in rows {
        let place = Some(row.number - header.number).filter(|_| columns.square.is_none());
        // Empty rows are squares too.
        let listed = builder.listed.len() as u32;
        builder.listed.extend(listed + 1..place.unwrap_or(0));
        match fits(&row) {
            true => columns.read(row, place, false, builder)?,
            false => pass_over(row, builder),
        }
    }
    UnusedColumns::of(header, rows.iter().filter(fits), |c| columns.uses(c)).warn(builder)
}
