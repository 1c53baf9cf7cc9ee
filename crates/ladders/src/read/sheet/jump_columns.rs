//! The columns that hold one jump: its two ends, and perhaps its kind.

use crate::Action;
use crate::formatting::quoted;
use crate::read::builder::{UNKNOWN_HEADER, agreed};
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{End, JumpKind, Phrase, names_kinds};
use crate::read::{Row, number};

/// The most jumps that may stand side by side.
const MAX_IN_A_ROW: usize = 26;

pub struct JumpColumns {
    /// In the order of [`End`], so a start comes first.
    pub ends: [(End, usize); 2],
    /// The kind that the header gives to all its rows.
    pub kind: Option<JumpKind>,
    pub kind_column: Option<usize>,
}

impl JumpColumns {
    /// One for each jump in a row under `header`: snakes and ladders may stand side by side.
    pub fn all_in(header: &Row, kinds_above: &[(usize, JumpKind)]) -> ReadResult<Vec<Self>> {
        let columns = end_columns(header);
        let (pairs, odd) = columns.as_chunks();
        if !odd.is_empty() || pairs.len() > MAX_IN_A_ROW {
            return refuse(header.at, UNKNOWN_HEADER);
        }
        let kind_columns = (0..header.cells.len()).filter(|&c| names_kinds(header.cell(c)));
        let one_each = kind_columns.clone().count() == pairs.len();
        let mut kind_columns = kind_columns.filter(|_| one_each);
        let jump = |&[(first, a, kind), (second, b, other)]: &[EndColumn; 2]| {
            if !first.goes_with(second) || agreed(kind, other, header.at).is_err() {
                return refuse(header.at, UNKNOWN_HEADER);
            }
            let above = kinds_above.iter().rfind(|(column, _)| *column <= a.min(b));
            let (one, other_end) = ((first, a), (second, b));
            let ends = [one.min(other_end), one.max(other_end)];
            Ok(Self {
                ends,
                kind: agreed(above.map(|above| above.1), kind.or(other), header.at)?,
                kind_column: kind_columns.next(),
            })
        };
        pairs.iter().map(jump).collect()
    }

    /// Whether `row` has words, or a distance such as `+3`, where a jump of no kind would end.
    pub fn is_action(&self, row: &Row) -> bool {
        let (end, column) = self.ends[1];
        let text = row.value(column);
        let is_phrase = text.contains(' ') && text.starts_with(char::is_alphabetic);
        end == End::To
            && matches!(self.kind_in(row), Ok(None))
            && (is_phrase || text.parse::<Action>().is_ok())
    }

    /// The kind of the jump in `row`.
    pub fn kind_in(&self, row: &Row) -> ReadResult<Option<JumpKind>> {
        let Some(column) = self.kind_column.filter(|&column| !row.is_blank(column)) else {
            return Ok(self.kind);
        };
        let Some(own) = JumpKind::in_cell(row.value(column)) else {
            let problem = format!("{} is no kind of jump", quoted(row.value(column)));
            return refuse(row.at, problem + "; write snake or ladder");
        };
        agreed(self.kind, Some(own), row.at)
    }
}

/// The end that a column holds, its index, and any kind in its name.
type EndColumn = (End, usize, Option<JumpKind>);

pub fn end_columns(header: &Row) -> Vec<EndColumn> {
    let phrases = (header.filled()).filter_map(|(column, name)| Some((column, Phrase::of(name)?)));
    let end = |(column, phrase): (usize, Phrase)| Some((phrase.end()?, column, phrase.kind));
    let mut ends = Vec::from_iter(phrases.clone().filter_map(end));
    // `Square` is the start only beside a lone `Goes to`, or `Snake to` and `Ladder to`.
    let squares = phrases.filter(|(_, phrase)| phrase.is_square());
    let mut starts = squares.map(|(column, phrase)| (End::From, column, phrase.kind));
    match ends[..] {
        [(End::To, ..)] => ends.extend(starts),
        [first @ (End::To, _, a), second @ (End::To, _, b)] if a != b => {
            if let (Some(start), None) = (starts.next(), starts.next()) {
                ends = vec![start, first, start, second];
            }
        }
        _ => {}
    }
    ends
}

/// The kinds in a row such as `Snakes,,Ladders`, each with its column.
pub fn kinds_by_column(row: &Row) -> Option<Vec<(usize, JumpKind)>> {
    let kinds = row.filled().map(|(column, cell)| {
        let phrase = Phrase::of(cell).filter(|p| p.ends.is_empty() && number::count(cell) == 0)?;
        Some((column, phrase.kind?))
    });
    kinds.collect::<Option<Vec<_>>>().filter(|k| k.len() > 1)
}
