//! The text of each square, and the rules between squares.

use unicode_width::UnicodeWidthChar;

use super::format::CellFormat;
use super::{Role, Span, TerminalOptions, columns, pad, square_text, width_of, wrapped};
use crate::Game;
use crate::draw::palette::WHITE;
use crate::draw::{Theme, actions, typeset};

pub struct Cells<'a> {
    pub game: &'a Game,
    pub options: &'a TerminalOptions,
    pub format: CellFormat,
}

impl Cells<'_> {
    fn square_at(&self, row: u32, column: u32) -> Option<u32> {
        let columns = self.format.columns;
        let square =
            (column < columns).then(|| crate::game::board::square_at(row, column, columns));
        square.filter(|&square| square <= self.game.board().squares())
    }

    /// The lines of a row of squares.
    pub fn row(&self, row: u32) -> Vec<Vec<Span>> {
        let (ruled, height) = (self.format.ruled, self.format.height);
        let mut lines = vec![Vec::new(); height];
        for column in 0..=self.format.columns {
            let left = self.square_at(row, column.wrapping_sub(1));
            let here = self.square_at(row, column);
            for (index, line) in lines.iter_mut().enumerate() {
                let shows_way = left.is_some() && here.is_some() && index == height - 1;
                let edge = if shows_way {
                    ["›", "‹"][row as usize % 2]
                } else if ruled && left.or(here).is_some() {
                    "│"
                } else if !ruled && column == 0 {
                    continue;
                } else {
                    " "
                };
                let mut span = Span::new(edge, Role::Grid);
                span.background = left.filter(|_| !ruled).map(|left| self.background(left));
                line.push(span);
            }
            if column < self.format.columns {
                let mut cell = here.map(|square| self.cell(square)).unwrap_or_default();
                cell.resize(height, Vec::new());
                for (line, mut part) in lines.iter_mut().zip(cell) {
                    pad(&mut part, self.format.width);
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
        for column in 0..=self.format.columns {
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
            let width = self.format.width;
            let [left, right] = [2, 3].map(|taken| " ".repeat((width - taken) / 2));
            let is_entrance = above(column) == Some(row * self.format.columns + 1)
                && (row > 0 || self.game.rules().start == 0);
            rule += &match above(column).or(below(column)) {
                _ if column == self.format.columns => break,
                _ if is_entrance => format!("─{left}↑{right}─"),
                Some(_) => "─".repeat(width),
                None => " ".repeat(width),
            };
        }
        vec![Span::new(rule, Role::Grid)]
    }

    /// The line below the board, for pieces that are not yet on it.
    pub fn tab(&self) -> Vec<Span> {
        let is_start = self.game.rules().start == 0;
        let name = match is_start {
            true => self.options.language.say(&message!("board-start")),
            false => self.options.language.say(&message!("board-off")),
        };
        let indent = " ".repeat(self.format.ruled.into());
        let mut line = vec![Span::new(indent + &name + " ", Role::Banner)];
        let across = self.format.columns as usize * (self.format.width + 1);
        line.extend(self.pieces(0, across.saturating_sub(width_of(&line))));
        line.iter_mut().for_each(|span| span.square = Some(0));
        line
    }

    fn background(&self, square: u32) -> [u8; 3] {
        let palette = Theme::Color.palette();
        let (row, column) = crate::game::board::cell(square, self.format.columns);
        let color = match &self.options.heat {
            Some(heat) => heat.color(square, palette).unwrap_or(WHITE),
            None if square == self.game.goal() => palette.finish,
            None if actions::wins(self.game, square) => palette.out_of_play,
            None if square == self.game.rules().start => palette.start,
            None => palette.squares[(row + column) as usize % 2],
        };
        color.channels()
    }

    /// The marks of the pieces on `square`, in at most `room` columns.
    fn pieces(&self, square: u32, room: usize) -> Vec<Span> {
        let mut marks = Vec::new();
        for (seat, piece) in self.options.pieces.iter().enumerate() {
            let is_visible =
                !crate::formatting::is_control(piece.mark) && piece.mark.width() != Some(0);
            let mark = if is_visible { piece.mark } else { '?' };
            marks.extend((piece.square == square).then(|| Span::new(mark, Role::Piece(seat))));
        }
        if width_of(&marks) > room {
            while width_of(&marks) >= room && marks.pop().is_some() {}
            marks.extend((room > 0).then(|| Span::new("+", Role::Plain)));
        }
        marks
    }

    /// The lines of a square, none wider than the format.
    fn cell(&self, square: u32) -> Vec<Vec<Span>> {
        let (width, height) = (self.format.width, self.format.height);
        let number = vec![Span::new(square.to_string(), Role::Number)];
        let spare = width - width_of(&number);
        let number_and = |right: Vec<Span>| {
            let mut line = number.clone();
            pad(&mut line, width - width_of(&right));
            [line, right].concat()
        };
        let (sign, beside) = (self.sign(square), self.pieces(square, spare));
        if height == 1 {
            let mark = Vec::from_iter(sign.or_else(|| self.banner(square, spare)));
            return vec![number_and(if beside.is_empty() { mark } else { beside })];
        }
        let (words, pieces) = (self.words(square, height - 1), self.pieces(square, width));
        let banner = self.banner(square, width);
        if self.format.stacked {
            let figure = words.first().filter(|_| self.options.heat.is_some());
            // Pieces stand beside the number, unless they need the line below and it is free.
            return match sign.or(figure.cloned()) {
                None if width_of(&pieces) > spare => vec![number, pieces],
                below => vec![number_and(beside), Vec::from_iter(below.or(banner))],
            };
        }
        let corner = sign.or_else(|| self.banner(square, spare - 1).filter(|_| !words.is_empty()));
        let mut lines = vec![number_and(Vec::from_iter(corner))];
        lines.extend(words.is_empty().then(|| Vec::from_iter(banner)));
        lines.extend(words.into_iter().map(|line| vec![line]));
        lines.resize(height, Vec::new());
        if !pieces.is_empty() {
            lines[height - 1] = pieces;
        }
        lines
    }

    fn sign(&self, square: u32) -> Option<Span> {
        if let Some(action) = actions::shown_on(self.game, square) {
            return Some(Span::new(actions::symbol(action), Role::Action));
        }
        let jump = actions::jump_from(self.game, square)?;
        Some(if jump.is_ladder() {
            Span::new(format!("▲{}", jump.to), Role::Ladder)
        } else {
            Span::new(format!("▼{}", jump.to), Role::Snake)
        })
    }

    /// START or FINISH, or a shorter word for it, in at most `room` columns.
    fn banner(&self, square: u32, room: usize) -> Option<Span> {
        let entries = match square {
            _ if square == self.game.goal() => ["board-finish", "board-finish-short"],
            _ if square == self.game.rules().start => ["board-start", "board-start-short"],
            _ => return None,
        };
        let names = entries.map(|entry| self.options.language.say(&message!(entry)));
        let name = names
            .into_iter()
            .find(|name| columns(name) <= room as f64)?;
        Some(Span::new(name, Role::Banner))
    }

    /// The square's figure, or its words in at most `room` lines.
    fn words(&self, square: u32, room: usize) -> Vec<Span> {
        let width = self.format.width;
        let mut lines = match &self.options.heat {
            Some(heat) => Vec::from_iter(heat.text(square).map(|text| format!("{text:>width$}"))),
            None => square_text(self.game, square, width, &self.options.language),
        };
        // "Go…" would not say which way. The sign and the legend do.
        if lines.len() > room && actions::shown_on(self.game, square).is_some() {
            let label = self.game.board().labels().get(&square);
            lines = label.map_or(Vec::new(), |label| wrapped(label, width));
        }
        typeset::truncate(&mut lines, room, width as f64, &columns);
        let plain = |line| Span::new(line, Role::Plain);
        lines.into_iter().map(plain).collect()
    }
}
