//! A table's column `Square`, and those beside it that say something of each square.

use super::rows::SheetRow;
use crate::read::builder::SpecBuilder;
use crate::read::number;
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{Phrase, normalized, singular, words};

/// A kind of column with a cell for each square.
struct Attribute {
    /// Its headings, in the singular.
    names: &'static [&'static str],
    /// Takes the square, a cell that is not empty, and the row's offset.
    add: fn(&mut SpecBuilder, u32, &str, usize) -> ReadResult,
}

const LABEL: Attribute = Attribute {
    names: &["word", "label", "text", "question"],
    add: SpecBuilder::add_label,
};
const ATTRIBUTES: &[Attribute] = &[LABEL];

impl Attribute {
    fn is_named(&self, name: &str) -> bool {
        self.names.contains(&singular(&normalized(name)))
    }
}

pub struct SquareColumns {
    pub square: usize,
    /// The first column of each kind that the table has.
    attributes: Vec<(usize, &'static Attribute)>,
}

/// Whether a column of this name holds words for the board.
pub fn heads_words(name: &str) -> bool {
    LABEL.is_named(name)
}

/// Whether a column of this name holds a square. `Squares` and `Points` would be counts.
fn heads_squares(name: &str) -> bool {
    Phrase::of(name).is_some_and(|p| p.is_square() && !p.names_jumps)
        && !words(name).any(|word| word.ends_with('s'))
}

impl SquareColumns {
    pub fn of(header: &SheetRow) -> Option<Self> {
        let square = header.cells.iter().position(|name| heads_squares(name))?;
        let find = |attribute: &'static Attribute| {
            let column = header
                .cells
                .iter()
                .position(|name| attribute.is_named(name));
            column.map(|column| (column, attribute))
        };
        let attributes: Vec<_> = ATTRIBUTES.iter().filter_map(find).collect();
        (!attributes.is_empty()).then_some(Self { square, attributes })
    }

    pub fn uses(&self, column: usize) -> bool {
        column == self.square || self.attributes.iter().any(|used| used.0 == column)
    }

    /// Whether `row` names a square, or leaves it out and says something of one.
    pub fn fits(&self, row: &SheetRow) -> bool {
        let is_unplaced = row.value(self.square).is_empty() && self.filled(row).next().is_some();
        row.has_number(self.square) || is_unplaced
    }

    pub fn read(&self, row: &SheetRow, builder: &mut SpecBuilder) -> ReadResult {
        if row.value(self.square).is_empty() {
            return match self.filled(row).next() {
                Some((_, attribute)) => {
                    let name = attribute.names[0];
                    refuse(
                        row.at,
                        format!("this {name} has no square; fill in its number"),
                    )
                }
                None => Ok(()),
            };
        }
        let square = number::whole(row.value(self.square), row.at)?;
        builder.listed.insert(square);
        let mut filled = self.filled(row);
        filled.try_for_each(|(cell, attribute)| (attribute.add)(builder, square, cell, row.at))
    }

    fn filled<'a>(&self, row: &'a SheetRow) -> impl Iterator<Item = (&'a str, &'static Attribute)> {
        let cells = self
            .attributes
            .iter()
            .map(|&(column, kind)| (row.text(column), kind));
        cells.filter(|(cell, _)| !cell.is_empty())
    }
}
