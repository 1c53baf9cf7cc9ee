//! The text of each square, and the rules between squares.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::form::Form;
use super::{Role, Span, TerminalOptions, columns, pad, width_of};
use crate::Game;
use crate::draw::palette::WHITE;
use crate::draw::{Theme, text};

pub struct Cells<'a> {
    pub game: &'a Game,
    pub options: &'a TerminalOptions,
    pub form: Form,
}

impl Cells<'_> {
    fn square_at(&self, row: u32, column: u32) -> Option<u32> {
        let columns = self.form.columns;
        let along = columns
            .checked_sub(column.checked_add(1)?)
            .map(|back| [column, back][row as usize % 2])?;
        Some(row * columns + along + 1).filter(|&square| square <= self.game.board().squares())
    }

    /// The lines of a row of squares.
    pub fn row(&self, row: u32) -> Vec<Vec<Span>> {
        let mut lines = vec![Vec::new(); self.form.height];
        for column in 0..=self.form.columns {
            let (left, here) = (
                self.square_at(row, column.wrapping_sub(1)),
                self.square_at(row, column),
            );
            for (index, line) in lines.iter_mut().enumerate() {
                let shows_way = left.is_some() && here.is_some() && index == self.form.height - 1;
                let edge = match self.form.ruled {
                    _ if shows_way => ["›", "‹"][row as usize % 2],
                    true if left.or(here).is_some() => "│",
                    false if column == 0 => continue,
                    _ => " ",
                };
                let mut span = Span::new(edge, Role::Grid);
                span.background = left
                    .filter(|_| !self.form.ruled)
                    .map(|square| self.background(square));
                line.push(span);
            }
            if column < self.form.columns {
                let mut cell = here.map(|square| self.cell(square)).unwrap_or_default();
                cell.resize(self.form.height, Vec::new());
                for (line, mut part) in lines.iter_mut().zip(cell) {
                    pad(&mut part, self.form.width);
                    let background = here.map(|square| self.background(square));
                    line.extend(part.into_iter().map(|span| Span {
                        square: here,
                        background,
                        ..span
                    }));
                }
            }
        }
        lines
    }

    /// The rule below a row, with a gap where the way leads up into it.
    pub fn rule(&self, row: u32) -> Vec<Span> {
        let above = |column| self.square_at(row, column);
        let below = |column| self.square_at(row.checked_sub(1)?, column);
        let mut rule = String::new();
        for column in 0..=self.form.columns {
            let before = column.wrapping_sub(1);
            let arms = [
                above(before).or(above(column)),
                below(before).or(below(column)),
                above(before).or(below(before)),
                above(column).or(below(column)),
            ];
            rule.push(match arms.map(|arm| arm.is_some()) {
                [true, true, true, true] => '┼',
                [true, true, true, false] => '┤',
                [true, true, false, _] => '├',
                [true, false, true, true] => '┴',
                [true, false, true, false] => '┘',
                [true, false, false, _] => '└',
                [false, true, true, true] => '┬',
                [false, true, true, false] => '┐',
                [false, true, false, _] => '┌',
                [false, false, ..] => ' ',
            });
            let width = self.form.width;
            let is_entrance = above(column) == Some(row * self.form.columns + 1)
                && (row > 0 || self.game.rules().start == 0);
            rule += &match above(column).or(below(column)) {
                _ if column == self.form.columns => break,
                _ if is_entrance => format!(
                    "─{}↑{}─",
                    " ".repeat((width - 2) / 2),
                    " ".repeat((width - 3) / 2)
                ),
                Some(_) => "─".repeat(width),
                None => " ".repeat(width),
            };
        }
        vec![Span::new(rule, Role::Grid)]
    }

    /// The line below the board, for pieces that are not yet on it.
    pub fn tab(&self) -> Vec<Span> {
        let name = if self.game.rules().start == 0 {
            "START "
        } else {
            "OFF "
        };
        let mut line = vec![Span::new(
            " ".repeat(self.form.ruled.into()) + name,
            Role::Banner,
        )];
        let across = self.form.columns as usize * (self.form.width + 1);
        line.extend(self.pieces(0, across.saturating_sub(width_of(&line))));
        line.into_iter()
            .map(|span| Span {
                square: Some(0),
                ..span
            })
            .collect()
    }

    fn background(&self, square: u32) -> [u8; 3] {
        let palette = Theme::Color.palette();
        let (row, column) = crate::board::cell(square, self.form.columns);
        let color = match &self.options.heat {
            Some(heat) => heat.color(square, palette).unwrap_or(WHITE),
            None if square == self.game.board().squares() => palette.finish,
            None if square == self.game.rules().start => palette.start,
            None => palette.squares[(row + column) as usize % 2],
        };
        color.channels()
    }

    /// The marks of the pieces on `square`, in at most `room` columns.
    fn pieces(&self, square: u32, room: usize) -> Vec<Span> {
        let here = self
            .options
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.square == square);
        let visible = |mark: char| {
            if crate::is_control(mark) || mark.width() == Some(0) {
                '?'
            } else {
                mark
            }
        };
        let mut marks: Vec<_> = here
            .map(|(seat, piece)| Span::new(visible(piece.mark), Role::Piece(seat)))
            .collect();
        if width_of(&marks) > room {
            while width_of(&marks) >= room && marks.pop().is_some() {}
            marks.extend((room > 0).then(|| Span::new("+", Role::Plain)));
        }
        marks
    }

    /// The lines of a square, none wider than the form.
    fn cell(&self, square: u32) -> Vec<Vec<Span>> {
        let (
            board,
            Form {
                width,
                height,
                stacked,
                ..
            },
        ) = (self.game.board(), self.form);
        let number = vec![Span::new(square.to_string(), Role::Number)];
        let sign = board.jump_from(square).map(|jump| match jump.is_ladder() {
            true => Span::new(format!("▲{}", jump.to), Role::Ladder),
            false => Span::new(format!("▼{}", jump.to), Role::Snake),
        });
        let banners = [
            (board.squares(), ["FINISH", "END"]),
            (self.game.rules().start, ["START", "GO"]),
        ];
        let banner = |room: usize| {
            let (_, names) = banners.iter().find(|(at, _)| *at == square)?;
            names
                .iter()
                .find(|name| name.len() <= room)
                .map(|&name| Span::new(name, Role::Banner))
        };
        let spare = width - width_of(&number);
        let with = |mut left: Vec<Span>, right: Vec<Span>| {
            pad(&mut left, width - width_of(&right));
            left.into_iter().chain(right).collect::<Vec<_>>()
        };
        let or = |first: Vec<Span>, second: Option<Span>| {
            if first.is_empty() {
                second.into_iter().collect()
            } else {
                first
            }
        };
        if height == 1 {
            return vec![with(
                number,
                or(self.pieces(square, spare), sign.or_else(|| banner(spare))),
            )];
        }
        let words = self.words(square, height - 1);
        if stacked {
            // Pieces stand beside the number, unless they need the line below and it is free.
            let crowd = self.pieces(square, width);
            return match sign.or_else(|| {
                words
                    .into_iter()
                    .next()
                    .filter(|_| self.options.heat.is_some())
            }) {
                None if width_of(&crowd) > spare => vec![number, crowd],
                below => vec![
                    with(number, self.pieces(square, spare)),
                    below.or_else(|| banner(width)).into_iter().collect(),
                ],
            };
        }
        let corner = sign.or_else(|| banner(spare - 1).filter(|_| !words.is_empty()));
        let mut lines = vec![with(number, corner.into_iter().collect())];
        match words.is_empty() {
            true => lines.push(banner(width).into_iter().collect()),
            false => lines.extend(words.into_iter().map(|line| vec![line])),
        }
        lines.resize(height, Vec::new());
        let pieces = self.pieces(square, width);
        if !pieces.is_empty() {
            lines[height - 1] = pieces;
        }
        lines
    }

    /// The square's figure, or its label in at most `room` lines.
    fn words(&self, square: u32, room: usize) -> Vec<Span> {
        let width = self.form.width;
        if let Some(heat) = &self.options.heat {
            return heat
                .text(square)
                .map(|figure| Span::new(format!("{figure:>width$}"), Role::Plain))
                .into_iter()
                .collect();
        }
        let label = self
            .game
            .board()
            .labels()
            .get(&square)
            .map(|label| text::cleaned_for_terminal(label));
        let mut lines = text::wrap(&label.unwrap_or_default(), width as f64, &columns);
        let cut = lines.len() > room;
        lines.truncate(room);
        for (index, line) in lines.iter_mut().enumerate() {
            if line.width() > width || (cut && index + 1 == room) {
                *line = text::with_ellipsis(line, width as f64, &columns);
            }
        }
        lines
            .into_iter()
            .map(|line| Span::new(line, Role::Plain))
            .collect()
    }
}
