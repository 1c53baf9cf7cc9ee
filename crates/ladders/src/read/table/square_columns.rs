//! A table's column `Square`, and those beside it that say something of each square.

use super::rows::SheetRow;
use crate::read::builder::{AddToSquare, SpecBuilder};
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{JumpKind, Phrase, normalized, singular, words};

/// A kind of column with a cell for each square.
#[derive(Clone, Copy, PartialEq)]
enum Attribute {
    Label,
    Answer,
    Action,
}

impl Attribute {
    fn named(heading: &str) -> Option<Self> {
        match singular(&normalized(heading)) {
            "word" | "label" | "text" | "question" => Some(Self::Label),
            "answer" => Some(Self::Answer),
            "action" => Some(Self::Action),
            _ => None,
        }
    }
}

/// Whether a column of this name holds words for the board.
pub fn heads_words(name: &str) -> bool {
    Attribute::named(name) == Some(Attribute::Label)
}

/// Whether a column of this name holds a square. `Squares` and `Points` would be counts.
fn heads_squares(name: &str) -> bool {
    Phrase::of(name).is_some_and(|p| p.is_square() && !p.names_jumps)
        && !words(name).any(|word| word.ends_with('s'))
}

/// The first column of each kind that a table has.
pub struct AttributeColumns(Vec<(usize, Attribute)>);

impl AttributeColumns {
    pub fn of(header: &SheetRow) -> Self {
        let find = |kind| {
            let is_it = |name: &String| Attribute::named(name) == Some(kind);
            Some((header.cells.iter().position(is_it)?, kind))
        };
        let kinds = [Attribute::Label, Attribute::Answer, Attribute::Action];
        Self(kinds.into_iter().filter_map(find).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn uses(&self, column: usize) -> bool {
        self.0.iter().any(|used| used.0 == column)
    }

    /// Gives `square` what `row` says of it. Beside a jump, `Ladder` under `Action` only names it.
    pub fn read(
        &self,
        row: &SheetRow,
        square: u32,
        has_jump: bool,
        builder: &mut SpecBuilder,
    ) -> ReadResult {
        for (cell, kind) in self.filled(row) {
            let add: AddToSquare = match kind {
                Attribute::Label => SpecBuilder::add_label,
                Attribute::Answer => SpecBuilder::add_answer,
                Attribute::Action if has_jump && JumpKind::in_cell(cell).is_some() => continue,
                Attribute::Action => SpecBuilder::add_action,
            };
            add(builder, square, cell, row.at)?;
        }
        Ok(())
    }

    fn filled<'a>(&self, row: &'a SheetRow) -> impl Iterator<Item = (&'a str, Attribute)> {
        let filled = self.0.iter().filter(|&&(column, kind)| match kind {
            Attribute::Action => !row.is_blank(column),
            _ => !row.text(column).is_empty(),
        });
        filled.map(|&(column, kind)| (row.text(column), kind))
    }
}

pub struct SquareColumns {
    pub square: usize,
    attributes: AttributeColumns,
}

impl SquareColumns {
    pub fn of(header: &SheetRow) -> Option<Self> {
        let square = header.cells.iter().position(|name| heads_squares(name))?;
        let attributes = AttributeColumns::of(header);
        (!attributes.0.is_empty()).then_some(Self { square, attributes })
    }

    pub fn uses(&self, column: usize) -> bool {
        column == self.square || self.attributes.uses(column)
    }

    /// Whether `row` names a square, or leaves it out and says something of one.
    pub fn fits(&self, row: &SheetRow) -> bool {
        row.has_number(self.square) || self.unplaced(row).is_some()
    }

    pub fn read(&self, row: &SheetRow, has_jump: bool, builder: &mut SpecBuilder) -> ReadResult {
        if let Some(what) = self.unplaced(row) {
            return refuse(
                row.at,
                format!("this {what} has no square; fill in its number"),
            );
        } else if row.value(self.square).is_empty() {
            return Ok(());
        }
        let square = number::whole(row.value(self.square), row.at)?;
        builder.listed.insert(square);
        self.attributes.read(row, square, has_jump, builder)
    }

    /// What `row` holds, if it has no square.
    fn unplaced(&self, row: &SheetRow) -> Option<&'static str> {
        let (_, kind) = self.attributes.filled(row).next()?;
        row.value(self.square).is_empty().then_some(match kind {
            Attribute::Label => "word",
            Attribute::Answer => "answer",
            Attribute::Action => "action",
        })
    }
}
