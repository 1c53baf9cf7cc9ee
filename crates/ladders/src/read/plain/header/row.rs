//! A row under a header.

use super::{Group, Header};
use crate::read::draft::{Draft, EXAMPLE, agreed};
use crate::read::number;
use crate::read::plain::lookalikes::ROW_PER_SQUARE;
use crate::read::plain::uncommented;
use crate::read::remark::{Flaw, Reading};
use crate::read::words::{self, End, Kind};
use crate::text::quoted;

impl Header {
    /// Reads the jumps in a row, under a heading of `outer`.
    pub fn read(
        &self,
        cells: &[String],
        outer: Option<Kind>,
        at: usize,
        draft: &mut Draft,
    ) -> Reading {
        self.refuse_stray_jumps(cells, at)?;
        if let Some(labels) = self.labels {
            labels.read(cells, at, draft)?;
        }
        for group in &self.groups {
            let texts = group.ends.map(|(_, index)| cell(cells, index));
            if texts.into_iter().all(is_blank) || self.leads_nowhere(group, cells) {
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

    /// Whether a row is there for its word or its other jump, and gives `group` no end.
    fn leads_nowhere(&self, group: &Group, cells: &[String]) -> bool {
        let ([(End::From, from), (End::To, to)] | [(End::To, to), (End::From, from)]) = group.ends
        else {
            return false;
        };
        let end = cell(cells, to);
        if self.is_for_labels(from) {
            let kind = group
                .kind_column
                .and_then(|index| Kind::in_cell(cell(cells, index)));
            return kind.is_none() && (is_blank(end) || end == cell(cells, from));
        }
        let is_shared = self.end_indices().filter(|&index| index == from).count() > 1;
        let mut other_ends = self.end_indices().filter(|&index| index != from);
        is_shared && is_blank(end) && other_ends.any(|index| !is_blank(cell(cells, index)))
    }

    fn in_column(&self, mut flaw: Flaw, index: usize) -> Flaw {
        flaw.message = format!("under {}, {}", quoted(&self.names[index]), flaw.message);
        flaw
    }

    fn own_kind(&self, group: &Group, cells: &[String], at: usize) -> Reading<Option<Kind>> {
        match group.kind_column.map(|index| cell(cells, index)) {
            Some(text) if is_blank(text) => Ok(None),
            Some(text) => Kind::in_cell(text).map(Some).ok_or_else(|| {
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
pub fn is_blank(text: &str) -> bool {
    ["", "-", "na", "n/a", "nan", "null", "none"]
        .iter()
        .any(|blank| text.eq_ignore_ascii_case(blank))
}
