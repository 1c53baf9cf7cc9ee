//! What a table's header says about its columns, and the reading of a row under it.

use super::jump_columns::{JumpColumns, end_columns};
use super::label_columns::{LabelColumns, heads_words};
use super::rows::SheetRow;
use crate::read::builder::{EXAMPLE, SpecBuilder};
use crate::read::lines::lookalikes::ROW_PER_SQUARE;
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{BoardKey, End, JumpKind, mentions_kind, words};
use crate::text::quoted;

/// A kind column that is not named as one is looked for in this many columns.
const KIND_SEARCH: usize = 26;

pub struct Header {
    names: Vec<String>,
    jumps: Vec<JumpColumns>,
    labels: Option<LabelColumns>,
}

pub fn is_header(row: &SheetRow) -> bool {
    !row.cells.iter().any(|cell| number::is_whole(cell)) && end_columns(row).len() > 1
}

impl Header {
    pub fn new(row: &SheetRow, kinds_above: &[(usize, JumpKind)]) -> ReadResult<Self> {
        Ok(Self {
            names: row.cells.clone(),
            jumps: JumpColumns::all_in(row, kinds_above)?,
            labels: LabelColumns::of(row),
        })
    }

    /// Takes a column of any name that holds nothing but kinds as the kind column.
    pub fn find_kind_column<'a>(&mut self, rows: impl Iterator<Item = SheetRow<'a>>) {
        let [
            JumpColumns {
                kind_column: None, ..
            },
        ] = self.jumps[..]
        else {
            return;
        };
        let mut candidates: Vec<usize> = self.unused().take(KIND_SEARCH).collect();
        let mut filled = std::collections::BTreeSet::new();
        for row in rows.filter(|row| self.fits(row)) {
            candidates.retain(|&c| row.is_blank(c) || JumpKind::in_cell(row.value(c)).is_some());
            filled.extend(
                candidates
                    .iter()
                    .filter(|&&column| !row.is_blank(column))
                    .copied(),
            );
        }
        self.jumps[0].kind_column = candidates.into_iter().find(|c| filled.contains(c));
    }

    /// Warns of each spare column that may be meant for the board.
    pub fn warn_of_spare_columns(&self, at: usize, builder: &mut SpecBuilder) {
        // Where most rows have no jump, nothing else would show that a column of them was missed.
        let is_row_per_square = self.ends().any(|column| self.is_for_labels(column));
        for name in self.unused().map(|column| &self.names[column]) {
            let names_end = matches!(words(name).last().as_deref(), Some("from" | "to"));
            let fix = if self.labels.is_none() && heads_words(name) {
                "to put its words on the board, add a column Square"
            } else if is_row_per_square && !name.is_empty() || names_end {
                "if it holds jumps, name it as in `Snake to` or `Ladder to`"
            } else {
                continue;
            };
            builder.warn(at, format!("the column {} is ignored; {fix}", quoted(name)));
        }
    }

    /// Whether `row` has a number where a square belongs, or a word for one. `Squares,30` has not.
    pub fn fits(&self, row: &SheetRow) -> bool {
        let is_size = BoardKey::named(row.text(0)).is_some_and(BoardKey::is_size);
        let has_label = |LabelColumns { square, word }| {
            row.has_number(square) || row.value(square).is_empty() && !row.value(word).is_empty()
        };
        (!is_size || self.is_spare(0) || number::count(row.text(0)) > 0)
            && (self.ends().any(|end| row.has_number(end)) || self.labels.is_some_and(has_label))
    }

    /// Reads the label and jumps in `row`, which is under a heading of `outer`.
    pub fn read(
        &self,
        row: &SheetRow,
        outer: Option<JumpKind>,
        builder: &mut SpecBuilder,
    ) -> ReadResult {
        self.refuse_stray_jumps(row)?;
        if let Some(labels) = self.labels {
            labels.read(row, builder)?;
        }
        for jump in self.jumps.iter().filter(|jump| self.has_jump(jump, row)) {
            let [(first, a), (second, b)] = jump.ends;
            let ends = [
                (first, self.square(row, a)?),
                (second, self.square(row, b)?),
            ];
            builder.add_between(ends, jump.kind_in(row)?.or(outer), row.at)?;
        }
        Ok(())
    }

    /// A row may be there only for its word, or for its other jump.
    fn has_jump(&self, jump: &JumpColumns, row: &SheetRow) -> bool {
        let [(first, from), (_, to)] = jump.ends;
        if row.is_blank(from) && row.is_blank(to) {
            false
        } else if first == End::From && self.is_for_labels(from) {
            let is_marked = |column| JumpKind::in_cell(row.value(column)).is_some();
            jump.kind_column.is_some_and(is_marked)
                || !row.is_blank(to) && row.value(to) != row.value(from)
        } else {
            let shares_start = self.ends().filter(|&end| end == from).count() > 1;
            let has_other_end = self.ends().any(|end| end != from && !row.is_blank(end));
            !(row.is_blank(to) && shares_start && has_other_end)
        }
    }

    fn square(&self, row: &SheetRow, column: usize) -> ReadResult<u32> {
        let name = || quoted(&self.names[column]);
        if row.is_blank(column) {
            let message = format!(
                "this row has no {}; fill it in, and {ROW_PER_SQUARE}",
                name()
            );
            return refuse(row.at, message);
        }
        number::whole(row.value(column), row.at)
            .or_else(|fault| refuse(row.at, format!("under {}, {}", name(), fault.message)))
    }

    /// Refuses a number beyond the header, or two in spare columns that look like a jump's.
    fn refuse_stray_jumps(&self, row: &SheetRow) -> ReadResult {
        let first_end = self.ends().min().unwrap_or_default();
        let numbers = (0..row.cells.len()).filter(|&c| self.is_spare(c) && row.has_number(c));
        let could_be_end = |&column: &usize| match self.names[column].as_str() {
            "" => column > first_end,
            name => mentions_kind(name),
        };
        if numbers.clone().any(|column| column >= self.names.len())
            || numbers.filter(could_be_end).count() > 1
        {
            let message = "this row has numbers that the header does not explain";
            return refuse(row.at, format!("{message}; {EXAMPLE}"));
        }
        Ok(())
    }

    pub fn has_no_ends(&self, row: &SheetRow) -> bool {
        self.ends().all(|end| row.is_blank(end))
    }

    /// Whether `column` is no part of a jump.
    pub fn is_spare(&self, column: usize) -> bool {
        let kinds = self.jumps.iter().filter_map(|jump| jump.kind_column);
        !self.ends().chain(kinds).any(|used| used == column)
    }

    fn unused(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&c| self.is_spare(c) && !self.is_for_labels(c))
    }

    fn is_for_labels(&self, column: usize) -> bool {
        self.labels
            .is_some_and(|l| l.square == column || l.word == column)
    }

    fn ends(&self) -> impl Iterator<Item = usize> {
        self.jumps
            .iter()
            .flat_map(|jump| jump.ends.map(|end| end.1))
    }
}
