//! What a table's header says about its columns.

mod row;

pub use self::row::cell;
use self::row::is_blank;
use super::label_columns::{LabelColumns, heads_words};
use super::unknown_header;
use crate::read::draft::agreed;
use crate::read::number;
use crate::read::remark::Reading;
use crate::read::words::{self, End, Kind, Phrase};
use crate::text::quoted;

/// A kind column without a telling name is looked for in this many columns.
const KIND_SEARCH: usize = 26;
/// The most jumps that may stand side by side.
const MAX_GROUPS: usize = 26;

pub struct Header {
    /// One for each jump that a row holds: snakes and ladders may stand side by side.
    groups: Vec<Group>,
    labels: Option<LabelColumns>,
    names: Vec<String>,
}

struct Group {
    ends: [(End, usize); 2],
    kind: Option<Kind>,
    kind_column: Option<usize>,
}

/// The columns that name an end, with any kind in their names.
fn end_columns(cells: &[String]) -> Vec<(End, usize, Option<Kind>)> {
    let phrases = || {
        let named = cells.iter().map(|cell| Phrase::of(cell));
        named
            .enumerate()
            .filter_map(|(index, phrase)| Some((index, phrase?)))
    };
    let ends = phrases().filter_map(|(index, phrase)| Some((phrase.end()?, index, phrase.kind)));
    let mut ends: Vec<_> = ends.collect();
    // `Square` is the start only beside a lone `Goes to`, or `Snake to` and `Ladder to`.
    let squares = phrases().filter(|(_, phrase)| phrase.is_square());
    let mut starts = squares.map(|(index, phrase)| (End::From, index, phrase.kind));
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

pub fn is_header(cells: &[String]) -> bool {
    !cells.iter().any(|cell| number::is_whole(cell)) && end_columns(cells).len() > 1
}

/// The kinds in a row such as `Snakes,,Ladders`, each with its column.
pub fn band(cells: &[String]) -> Option<Vec<(usize, Kind)>> {
    let filled = cells.iter().enumerate().filter(|(_, c)| !c.is_empty());
    let kinds = filled.map(|(index, cell)| {
        let phrase = Phrase::of(cell).filter(|p| p.ends.is_empty() && number::count(cell) == 0)?;
        Some((index, phrase.kind?))
    });
    kinds.collect::<Option<Vec<_>>>().filter(|k| k.len() > 1)
}

impl Header {
    /// `band` is the row above, if that names kinds.
    pub fn new(cells: &[String], band: &[(usize, Kind)], at: usize) -> Reading<Self> {
        let names_kind = |cell: &String| {
            let both = Phrase::of(cell).is_some_and(|p| p.kind.is_none() && p.ends.is_empty());
            both && words::mentions_kind(cell)
                || words::words(cell).any(|w| w == "type" || w == "kind")
        };
        let kind_columns: Vec<usize> = (0..cells.len())
            .filter(|&i| names_kind(&cells[i]))
            .collect();
        let columns = end_columns(cells);
        let (pairs, odd) = columns.as_chunks();
        if !odd.is_empty() || pairs.len() > MAX_GROUPS {
            return Err(unknown_header(at));
        }
        let mut groups = Vec::new();
        for &[(first, a, kind), (second, b, other)] in pairs {
            if !first.goes_with(second) || kind.zip(other).is_some_and(|(x, y)| x != y) {
                return Err(unknown_header(at));
            }
            let above = band.iter().rfind(|(column, _)| *column <= a.min(b));
            groups.push(Group {
                ends: [(first, a), (second, b)],
                kind: agreed(above.map(|above| above.1), kind.or(other), at)?,
                kind_column: kind_columns
                    .get(groups.len())
                    .copied()
                    .filter(|_| kind_columns.len() == pairs.len()),
            });
        }
        Ok(Self {
            groups,
            labels: LabelColumns::among(cells),
            names: cells.to_vec(),
        })
    }

    /// Takes a column of any name that holds nothing but kinds as the kind column.
    pub fn find_kinds(&mut self, rows: impl Iterator<Item = Vec<String>>) {
        if self.groups.len() > 1 || self.groups[0].kind_column.is_some() {
            return;
        }
        let spare = (0..self.names.len().min(KIND_SEARCH))
            .filter(|&index| self.is_spare(index) && !self.is_for_labels(index));
        let mut columns: Vec<(usize, bool)> = spare.map(|index| (index, false)).collect();
        for cells in rows.filter(|cells| self.fits(cells)) {
            columns.retain_mut(|(index, has_kind)| {
                let is_kind = Kind::in_cell(cell(&cells, *index)).is_some();
                *has_kind |= is_kind;
                is_kind || is_blank(cell(&cells, *index))
            });
            if columns.is_empty() {
                return;
            }
        }
        self.groups[0].kind_column = columns.iter().find(|c| c.1).map(|c| c.0);
    }

    /// A warning for each spare column that may be meant for the board.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        // Where most rows have no jump, nothing else would show that a column of them was missed.
        let is_row_per_square = self.end_indices().any(|index| self.is_for_labels(index));
        let spare = self.names.iter().enumerate();
        let spare = spare.filter(|(index, name)| {
            !name.is_empty() && self.is_spare(*index) && !self.is_for_labels(*index)
        });
        spare.filter_map(move |(_, name)| {
            let ends_as_an_end = words::words(name)
                .last()
                .is_some_and(|word| word == "from" || word == "to");
            let fix = if self.labels.is_none() && heads_words(name) {
                "to put its words on the board, add a column Square"
            } else if is_row_per_square || ends_as_an_end {
                "if it holds jumps, name it as in `Snake to` or `Ladder to`"
            } else {
                return None;
            };
            Some(format!("the column {} is ignored; {fix}", quoted(name)))
        })
    }

    /// Whether `cells` has a number where a square belongs, or a word for one.
    pub fn fits(&self, cells: &[String]) -> bool {
        let mut squares = self
            .end_indices()
            .chain(self.labels.map(|labels| labels.square));
        let has_lone_word = |labels: LabelColumns| {
            cell(cells, labels.square).is_empty() && !cell(cells, labels.word).is_empty()
        };
        squares.any(|index| number::is_whole(cell(cells, index)))
            || self.labels.is_some_and(has_lone_word)
    }

    pub fn has_no_ends(&self, cells: &[String]) -> bool {
        self.end_indices().all(|index| is_blank(cell(cells, index)))
    }

    pub fn is_spare(&self, index: usize) -> bool {
        self.end_indices().all(|end| end != index)
            && self
                .groups
                .iter()
                .all(|group| group.kind_column != Some(index))
    }

    fn is_for_labels(&self, index: usize) -> bool {
        self.labels
            .is_some_and(|labels| [labels.square, labels.word].contains(&index))
    }

    fn end_indices(&self) -> impl Iterator<Item = usize> {
        self.groups
            .iter()
            .flat_map(|group| group.ends.map(|end| end.1))
    }
}
