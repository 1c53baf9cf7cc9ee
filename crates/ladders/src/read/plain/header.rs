//! What a table's header says about its columns.

use super::lookalikes::ROW_PER_SQUARE;
use super::{uncommented, unknown_header};
use crate::fault::quoted;
use crate::read::draft::{Draft, EXAMPLE, agreed};
use crate::read::number;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{self, End, Kind, Phrase};

/// A kind column without a telling name is looked for in this many columns.
const KIND_SEARCH: usize = 26;

pub struct Header {
    /// One for each jump that a row holds: snakes and ladders may stand side by side.
    groups: Vec<Group>,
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
    // `Square` is the start only beside a lone `Goes to`.
    if let [(End::To, ..)] = ends[..] {
        let squares = phrases().filter(|(_, phrase)| phrase.names_square && phrase.ends.is_empty());
        ends.extend(squares.map(|(index, phrase)| (End::From, index, phrase.kind)));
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
        let (pairs, []) = columns.as_chunks() else {
            return Err(unknown_header(at));
        };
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
        let names = cells.to_vec();
        Ok(Self { groups, names })
    }

    /// Takes a column of any name that holds nothing but kinds as the kind column.
    pub fn find_kinds(&mut self, rows: impl Iterator<Item = Vec<String>>) {
        if self.groups.len() > 1 || self.groups[0].kind_column.is_some() {
            return;
        }
        let spare = (0..self.names.len().min(KIND_SEARCH)).filter(|&index| self.is_spare(index));
        let mut columns: Vec<(usize, bool)> = spare.map(|index| (index, false)).collect();
        for cells in rows.filter(|cells| self.fits(cells)) {
            columns.retain_mut(|(index, has_kind)| {
                let is_kind = Kind::marked(cell(&cells, *index)).is_some();
                *has_kind |= is_kind;
                is_kind || is_blank(cell(&cells, *index))
            });
            if columns.is_empty() {
                return;
            }
        }
        self.groups[0].kind_column = columns.iter().find(|c| c.1).map(|c| c.0);
    }

    /// A spare column whose words the user may expect to see on the board.
    pub fn label_column(&self) -> Option<&str> {
        let is_label =
            |name: &&str| ["label", "labels", "word", "words"].contains(&&*words::squeezed(name));
        self.names.iter().map(String::as_str).find(is_label)
    }

    /// Whether `cells` has a number where a jump's end belongs.
    pub fn fits(&self, cells: &[String]) -> bool {
        let mut ends = self.end_indices().filter_map(|index| cells.get(index));
        ends.any(|cell| number::is_whole(uncommented(cell)))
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

    fn end_indices(&self) -> impl Iterator<Item = usize> {
        self.groups
            .iter()
            .flat_map(|group| group.ends.map(|end| end.1))
    }

    /// Reads the jumps in a row, under a heading of `outer`.
    pub fn read(
        &self,
        cells: &[String],
        outer: Option<Kind>,
        at: usize,
        draft: &mut Draft,
    ) -> Reading {
        self.refuse_stray_jumps(cells, at)?;
        for group in &self.groups {
            let texts = group.ends.map(|(_, index)| cell(cells, index));
            if texts.into_iter().all(is_blank) {
                continue;
            }
            let mut ends = [(End::From, 0); 2];
            for (slot, (end, index)) in ends.iter_mut().zip(group.ends) {
                if is_blank(cell(cells, index)) && texts.into_iter().any(number::is_whole) {
                    let name = quoted(&self.names[index]);
                    let message =
                        format!("this row has no {name}; fill it in, and {ROW_PER_SQUARE}");
                    return Err(Flaw::at(at, message));
                } else if is_blank(cell(cells, index)) {
                    continue;
                }
                *slot = (
                    end,
                    number::whole(cell(cells, index), at)
                        .map_err(|flaw| self.in_column(flaw, index))?,
                );
            }
            let kind = agreed(group.kind, self.own_kind(group, cells, at)?, at)?;
            let written = draft.between_columns(ends, kind.or(outer), at)?;
            draft.add(written)?;
        }
        Ok(())
    }

    fn in_column(&self, mut flaw: Flaw, index: usize) -> Flaw {
        flaw.message = format!("under {}, {}", quoted(&self.names[index]), flaw.message);
        flaw
    }

    fn own_kind(&self, group: &Group, cells: &[String], at: usize) -> Reading<Option<Kind>> {
        match group.kind_column.map(|index| cell(cells, index)) {
            Some(text) if is_blank(text) => Ok(None),
            Some(text) => Kind::marked(text).map(Some).ok_or_else(|| {
                Flaw::at(
                    at,
                    format!("{} is no kind of jump; write snake or ladder", quoted(text)),
                )
            }),
            None => Ok(None),
        }
    }

    /// Spare columns are ignored, but not those that look as if they held more jumps.
    fn refuse_stray_jumps(&self, cells: &[String], at: usize) -> Reading {
        let first_end = self.end_indices().min().unwrap_or_default();
        let numbers = (0..cells.len()).filter(|&index| number::is_whole(&cells[index]));
        let mut doubts = 0;
        for index in numbers.filter(|&index| self.is_spare(index)) {
            doubts += match self.names.get(index) {
                None => 2,
                Some(name) if name.is_empty() => usize::from(index > first_end),
                Some(name) => usize::from(words::mentions_kind(name)),
            };
        }
        if doubts < 2 {
            return Ok(());
        }
        let message = format!("this row has numbers that the header does not explain; {EXAMPLE}");
        Err(Flaw::at(at, message))
    }
}

pub fn cell(cells: &[String], index: usize) -> &str {
    let text = cells.get(index).map_or("", String::as_str);
    // A number too wide for its column is copied as `###`.
    if text.starts_with('#') {
        text
    } else {
        uncommented(text)
    }
}

/// Whether a cell is empty, or is how a program writes that.
fn is_blank(text: &str) -> bool {
    ["", "-", "na", "n/a", "nan", "null", "none"]
        .iter()
        .any(|blank| text.eq_ignore_ascii_case(blank))
}
