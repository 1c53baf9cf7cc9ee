//! The board with the pieces on it, and the squares of the moment lit up.

use std::ops::RangeInclusive;

use anstyle::{Ansi256Color, Effects, Style};
use ladders::Match;
use ladders::draw::{self, Counter, Role, Span, TerminalOptions};
use ratatui_core::layout::Size;
use ratatui_core::text::{self, Line, Text};
use unicode_width::UnicodeWidthChar;

use super::session::{Scrolling, Session};
use crate::picture::terminal::{piece_style, style};

const MOVER: Ansi256Color = Ansi256Color(123);
const LADDER: Ansi256Color = Ansi256Color(120);
const SNAKE: Ansi256Color = Ansi256Color(217);

pub struct BoardView {
    lines: Vec<Vec<(String, Style)>>,
    pub size: Size,
    /// The squares in view, if some are not.
    pub part: Option<RangeInclusive<u32>>,
    /// Whether the rows had to be made shorter than the board's own.
    pub is_folded: bool,
    pub scrolling: Scrolling,
}

impl BoardView {
    pub fn new(session: &Session, room: Size) -> Self {
        let game = session.play.game();
        let (squares, mover, last) = (session.positions(), session.seat(), game.board().squares());
        // A crowded square shows only its first pieces, and the mover's must be one of them.
        let mut seats: Vec<_> = (0..squares.len()).collect();
        if squares[mover] != 0 {
            seats.rotate_left(mover);
        }
        let mut options = TerminalOptions::default();
        options.language = session.language.clone();
        options.width = room.width.into();
        options.height = Some(room.height.into());
        options.focus = session.scroll.unwrap_or(squares[mover]);
        options.pieces = seats
            .iter()
            .map(|&seat| Counter::new(squares[seat], session.marks[seat]))
            .collect();
        let board = draw::terminal(game, &options);

        let jump = session.moving().and_then(|(_, frame)| frame.jump);
        let light = |square: u32| match jump {
            Some(jump) if [jump.from, jump.to, squares[mover]].contains(&square) => {
                Some(if jump.is_ladder() { LADDER } else { SNAKE })
            }
            _ => (square == squares[mover] && square != 0).then_some(MOVER),
        };
        let look = |span: &Span| match (span.role, span.square.and_then(light)) {
            (Role::Piece(index), _) => piece_look(seats[index]),
            (_, Some(colour)) => style(span).bg_color(Some(colour.into())),
            (_, None) => style(span),
        };
        let paint = |spans: &Vec<Span>| {
            let spans = with_wide_pieces(with_whole_squares(spans)).into_iter();
            spans.map(|span| (span.text.clone(), look(&span))).collect()
        };

        let spans = board.lines().iter().flatten();
        let shown = spans.filter_map(|span| span.square.filter(|&square| square > 0));
        let (low, high) = (
            shown.clone().min().unwrap_or(1),
            shown.max().unwrap_or(last),
        );
        Self {
            lines: board.lines().iter().map(paint).collect(),
            size: Size::new(board.width() as u16, board.lines().len() as u16),
            part: (low > 1 || high < last).then_some(low..=high),
            is_folded: board.columns() < game.board().columns().min(last),
            scrolling: Scrolling {
                up: (high < last).then_some(high + 1),
                down: (low > 1).then_some(low - 1),
            },
        }
    }

    pub fn text(&self) -> Text<'static> {
        let span = |(text, style): &(String, Style)| text::Span::styled(text.clone(), *style);
        let line = |spans: &Vec<_>| Line::from_iter(spans.iter().map(span));
        self.lines.iter().map(line).collect()
    }

    /// The lines with their escape codes, for [`console::print`](crate::console::print).
    pub fn printed(&self) -> String {
        let span = |(text, style): &(String, Style)| format!("{style}{text}{style:#}");
        let line = |spans: &Vec<_>| spans.iter().map(span).collect::<String>() + "\n";
        self.lines.iter().map(line).collect()
    }
}

/// On a board without rules the column after a square has its colour, so it must light up too.
fn with_whole_squares(spans: &[Span]) -> Vec<Span> {
    let mut spans = spans.to_vec();
    for at in 1..spans.len() {
        if spans[at].role == Role::Grid && spans[at].background.is_some() {
            spans[at].square = spans[at - 1].square;
        }
    }
    spans
}

/// A piece that has its square to itself takes two blank columns from beside it, to be seen better.
fn with_wide_pieces(mut spans: Vec<Span>) -> Vec<Span> {
    for cell in spans.chunk_by_mut(|a, b| a.square == b.square) {
        let mut pieces = (0..cell.len()).filter(|&at| matches!(cell[at].role, Role::Piece(_)));
        let (Some(piece), None) = (pieces.next(), pieces.next()) else {
            continue;
        };
        let is_blank = |span: &Span| span.text.len() >= 2 && span.text.trim_matches(' ').is_empty();
        let mut sides = [piece.wrapping_sub(1), piece + 1].into_iter();
        if let Some(blank) = sides.find(|&side| cell.get(side).is_some_and(is_blank)) {
            cell[blank].text.drain(..2);
            cell[piece].text = format!(" {} ", cell[piece].text);
        }
    }
    spans
}

/// A piece's colours by way of reverse video, so that it still stands out without colour.
pub fn piece_look(seat: usize) -> Style {
    let style = piece_style(seat);
    (style | Effects::INVERT)
        .fg_color(style.get_bg_color())
        .bg_color(style.get_fg_color())
}

/// A capital for each seat that no other has: the first free letter of its name, or else of the
/// alphabet. Digits would be taken for a square's number, and `Player 2` has no letters of its own.
pub fn marks(play: &Match) -> Vec<char> {
    let mut marks = Vec::new();
    for player in play.players() {
        let name = &player.name;
        let is_numbered = name
            .rsplit(' ')
            .next()
            .is_some_and(|end| end.parse::<u8>().is_ok());
        let own = name
            .chars()
            .filter(|_| !is_numbered)
            .flat_map(char::to_uppercase);
        let is_usable = |letter: &char| letter.is_uppercase() && letter.width() == Some(1);
        let mut letters = own.chain('A'..='Z').filter(is_usable);
        marks.extend(letters.find(|letter| !marks.contains(letter)));
    }
    marks
}

/// The letter of a player's piece.
pub fn mark(session: &Session, seat: usize) -> text::Span<'static> {
    text::Span::styled(session.marks[seat].to_string(), piece_look(seat))
}

/// The colour of a player's piece, for text and bars.
pub fn ink(seat: usize) -> ratatui_core::style::Style {
    Style::new()
        .fg_color(piece_look(seat).get_fg_color())
        .into()
}
