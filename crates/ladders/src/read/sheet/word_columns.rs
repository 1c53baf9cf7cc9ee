//! The columns that say something of each square, and the column `Square` beside them.

use super::jump_columns::end_columns;
use crate::formatting::quoted;
use crate::read::builder::SpecBuilder;
use crate::read::remark::{ReadResult, refuse};
use crate::read::vocabulary::{Attribute, JumpKind, Phrase, is_plural, normalized};
use crate::read::{Row, foreign, number};

#[derive(Default)]
pub struct WordColumns {
    /// It is set only beside one of the others.
    pub square: Option<usize>,
    /// The first column of each kind.
    pub attributes: Vec<(usize, Attribute)>,
    /// The options of multiple-choice questions, each with its letter.
    pub options: Vec<(usize, char)>,
}

impl WordColumns {
    pub fn of(header: &Row) -> Self {
        // A word of another language may be English for something else, as `Case` is.
        let find = |is_it: &dyn Fn(&str) -> bool| {
            let found = header.filled().filter(|(_, name)| is_it(name));
            found
                .min_by_key(|&(_, name)| foreign::is_header(name))
                .map(|(column, _)| column)
        };
        let kinds = [Attribute::Label, Attribute::Answer, Attribute::Action];
        let column = |kind| Some((find(&|name| Attribute::named(name) == Some(kind))?, kind));
        let attributes = Vec::from_iter(kinds.into_iter().filter_map(column));
        // `Squares` and `Points` would be counts.
        let heads_squares = |name: &str| {
            Phrase::of(name).is_some_and(|p| p.is_square() && !p.names_jumps)
                && !is_plural(foreign::header(name))
        };
        let heads_numbers = |name: &str| {
            name == "#" || ["number", "no"].contains(&&*normalized(foreign::header(name)))
        };
        let numbers = || find(&heads_numbers).filter(|_| end_columns(header).is_empty());
        let square = attributes
            .first()
            .and_then(|_| find(&heads_squares).or_else(numbers));
        let options = header
            .filled()
            .filter_map(|(column, name)| Some((column, option(name)?)));
        let options =
            Some(Vec::from_iter(options)).filter(|all| all.len() > 1 && !attributes.is_empty());
        Self {
            square,
            attributes,
            options: options.unwrap_or_default(),
        }
    }

    pub fn uses(&self, column: usize) -> bool {
        self.square == Some(column)
            || self.attributes.iter().any(|used| used.0 == column)
            || self.options.iter().any(|used| used.0 == column)
    }

    /// Whether `row` names a square, or leaves it out and says something of one.
    pub fn fits(&self, row: &Row) -> bool {
        self.square.is_some_and(|square| {
            row.has_number(square) || row.value(square).is_empty() && self.filled(row).count() > 0
        })
    }

    /// Gives the square of `row` what it says. `place` is its square if no column has them.
    pub fn read(
        &self,
        row: &Row,
        place: Option<u32>,
        has_jump: bool,
        builder: &mut SpecBuilder,
    ) -> ReadResult {
        let square = match self.square.map(|column| row.value(column)) {
            None | Some("") => place,
            Some(text) => Some(number::whole(text, row.at)?),
        };
        builder.listed.extend(square);
        for (cell, kind) in self.filled(row) {
            let Some(square) = square else {
                let message = format!("this {} has no square; fill in its number", kind.noun());
                return refuse(row.at, message);
            };
            let is_number = cell.parse::<f64>().is_ok() || number::is_date_or_time(cell);
            if row.lacks_formats && is_number && kind != Attribute::Action {
                let problem = format!("an .xls file does not tell how {} is shown", quoted(cell));
                return refuse(row.at, problem + "; save the sheet as .xlsx or CSV");
            }
            // Beside a jump, `Ladder` under `Action` only names it.
            if !(kind == Attribute::Action && has_jump && JumpKind::in_cell(cell).is_some()) {
                builder.add_text(kind, square, &self.with_options(row, cell, kind), row.at)?;
            }
        }
        Ok(())
    }

    /// A question is followed by its options, and an answer that is a letter by that option.
    fn with_options(&self, row: &Row, cell: &str, kind: Attribute) -> String {
        let options = self
            .options
            .iter()
            .map(|&(column, letter)| (letter, row.cell(column)));
        let mut options = options.filter(|(_, text)| !text.is_empty());
        match kind {
            Attribute::Label => options.fold(cell.to_owned(), |all, (letter, text)| {
                format!("{all}\n{letter}) {text}")
            }),
            Attribute::Answer if options.clone().all(|(_, text)| text != cell) => {
                let chosen =
                    options.find(|(letter, _)| Some(*letter) == option(&format!("option{cell}")));
                chosen.map_or(cell.to_owned(), |(letter, text)| {
                    format!("{letter}) {text}")
                })
            }
            _ => cell.to_owned(),
        }
    }

    fn filled<'a>(&self, row: &'a Row) -> impl Iterator<Item = (&'a str, Attribute)> {
        let filled = self
            .attributes
            .iter()
            .filter(|&&(column, kind)| match kind {
                Attribute::Action => !row.is_blank(column),
                _ => !row.cell(column).is_empty(),
            });
        filled.map(|&(column, kind)| (row.cell(column), kind))
    }
}

/// The letter of a column such as `B`, `Option B` or `Choice 2`.
fn option(name: &str) -> Option<char> {
    let translated = name
        .rsplit_once(' ')
        .map(|(noun, last)| format!("{} {last}", foreign::header(noun)));
    let mut name = normalized(translated.as_deref().unwrap_or(name));
    match (name.pop()?, name.as_str()) {
        (letter @ 'a'..='h', "" | "option" | "choice" | "answer") => {
            Some(letter.to_ascii_uppercase())
        }
        (digit @ '1'..='8', "option" | "choice" | "answer") => {
            Some(char::from(digit as u8 - b'1' + b'A'))
        }
        _ => None,
    }
}
